#include <csignal>

#include "serve/processes.hpp"

using namespace ringfall;
using namespace ringfall::serve;
using namespace testing;

TEST_CASE("a person's match lands beside simulated ones, and only its replay can be fetched") {
    Network network;
    network.ok(
        {"batch", "small.json", "--set", "time_limit=100", "--seeds", "1..2", "--out", "all.db"});
    Daemon server(network, {"serve", "small.json", "--set", "time_limit=100", "--countdown", "0",
                            "--store", "all.db"});
    CHECK(server.url.host == "127.0.0.1");
    CHECK(*network.get(server.url, "/healthz").body == "ok\n");
    CHECK_THAT(*network.get(server.url, "/?party=X").body, mentions("<title>"));
    CHECK(network.get(server.url, "/viewer/draw/terrain.js").status == 200);
    CHECK(Json::parse(*network.get(server.url, "/map.json").body)["width"] == 120);

    const std::string name = "<i>O'Neil\";--";
    const Json seat = queue_at(network, server.url, name);
    const std::string replay = "/replays/" + seat["match"].get<std::string>() + ".rfr";
    Caller player = play_at(network, server.url, seat);
    CHECK(network.get(server.url, replay).status == 404);
    CHECK(network.get(server.url, replay + ".partial").status == 404);
    // The server closes too, and the connection must not stay counted.
    player.send({{"type", "leave"}});
    player.socket->close();
    network.wait_until([&] { return network.status(server.url)["matches_total"] == 1; });
    network.wait_until([&] { return network.status(server.url)["connections"] == 1; });

    network.write("fetched.rfr", *network.get(server.url, replay).body);
    network.ok({"verify", "fetched.rfr", "--bots"});
    CHECK(network.ok({"events", "fetched.rfr"}).json_lines().at(0)["agent"] == name);
    CHECK(network.get(server.url, replay.substr(0, replay.size() - 3) + "html").status == 200);
    CHECK_THAT(*network.get(server.url, "/status").body, mentions(replay.substr(1)));
    std::filesystem::create_symlink("../small.json", network / "matches/20260101-120000-abcd.rfr");
    for (const std::string& path : Words{
             "/replays/", "/replays/../small.json", "/replays/%2e%2e/small.json", "/../small.json",
             "/replays/20260101-120000-abcd.rfr", replay + "/../../all.db", "/viewer/../all.db"}) {
        CAPTURE(path);
        CHECK(network.get(server.url, path).status == 404);
    }

    const Json report = network.ok({"report", "all.db", "--json"}).json();
    CHECK(report["matches"] == 3);
    CHECK(report["wins"]["bot"].contains("human"));
    network.ok(
        {"batch", "small.json", "--set", "time_limit=100", "--seeds", "1..3", "--out", "all.db"});

    const Finished other =
        network.run({"serve", "small.json", "--port", "0", "--store", "all.db", "--duration", "1"});
    CHECK_THAT(other.err, mentions("time_limit"));
    const Finished taken = network.run(
        {"serve", "small.json", "--port", std::to_string(server.url.port), "--duration", "1"});
    CHECK_THAT(taken.err, mentions("cannot listen"));
}

TEST_CASE("a swarm plays over either transport, with no desync or leak") {
    const std::string transport = GENERATE("udp", "ws");
    Network network;
    Daemon server(network, {"serve", "small.json", "--min-players", "4", "--countdown", "0",
                            "--audit", "--push-threads", "2"});
    const Json swarm = network
                           .ok({"swarm", server.url.text(), "--clients", "4", "--duration", "2",
                                "--transport", transport, "--json"})
                           .json();
    CAPTURE(transport, swarm);
    CHECK(swarm["joined"] > 0);
    CHECK(swarm["seats"] == 4);
    CHECK(swarm["hashes_checked"] > 0);
    CHECK(swarm["desyncs"] == 0);
    CHECK(swarm["faults"] == 0);
    network.wait_until([&] { return network.status(server.url)["matches_total"] == 1; });
    const Json status = network.status(server.url);
    CHECK(status["audited_positions_total"] > 0);
    CHECK(status["leaks_total"] == 0);
    CHECK(status["desyncs_total"] == 0);
    network.ok({"verify", network.files(".rfr").at(0), "--bots"});
    const Json report = network.ok({"report", "matches/results.db", "--json"}).json();
    CHECK(report["wins"]["bot"].contains("remote"));
    CHECK_FALSE(report["wins"]["bot"].contains("human"));
}

TEST_CASE("a limit drops one client, and leaves the rest playing") {
    Network network;
    Daemon server(network, {"serve", "small.json", "--countdown", "0"});
    Caller player = play_at(network, server.url, queue_at(network, server.url, "Ada"));
    const Json hello{{"type", "hello"}, {"protocol", 1}, {"name", "Eve"}};

    Caller foreign(network, server.url / "/lobby", "http://other.example");
    foreign.send(hello);
    CHECK(foreign.next("welcome").is_null());

    Caller wordy(network, server.url / "/lobby");
    wordy.socket->send(to_line(hello) + std::string(4096, ' '));
    CHECK(wordy.next("welcome").is_null());

    Caller flooder(network, server.url / "/lobby");
    flooder.send(hello);
    for (int i = 0; i < 20'000; ++i) flooder.socket->send(R"({"type": "ready", "ready": false})");
    CHECK(flooder.next("none such").is_null());
    CHECK(network.status(server.url)["refused_connections_total"] == 2);

    player.send({{"type", "input"}, {"frame", 7}});
    while (player.next("state").at("played") != 7) continue;
}

TEST_CASE("a connection that is silent, or one too many, is dropped while the rest play") {
    Network network;
    Daemon server(network, {"serve", "small.json", "--countdown", "0", "--max-connections", "4"});
    Caller player = play_at(network, server.url, queue_at(network, server.url, "Ada"));

    Caller silent(network, server.url / "/lobby");
    CHECK(silent.next("error")["message"] == "No hello has come.");
    CHECK(silent.next("none such").is_null());

    // The player has one connection, and the server may still be closing the silent one.
    std::vector<Caller> crowd;
    int welcomed = 0;
    for (int i = 0; i < 4; ++i) {
        Caller& caller = crowd.emplace_back(network, server.url / "/lobby");
        caller.send({{"type", "hello"}, {"protocol", 1}, {"name", "Eve"}});
        welcomed += caller.next("welcome").is_null() ? 0 : 1;
    }
    CHECK((welcomed == 2 || welcomed == 3));

    player.send({{"type", "input"}, {"frame", 7}});
    while (player.next("state").at("played") != 7) continue;
}

TEST_CASE("SIGTERM admits nobody more, and lets the room finish") {
    Network network;
    Daemon server(network, {"serve", "small.json", "--countdown", "0", "--rooms", "2"});
    Caller player = play_at(network, server.url, queue_at(network, server.url, "Ada"));
    server.signal(SIGTERM);
    network.wait_until([&] { return network.get(server.url, "/healthz").status == 503; });
    CHECK(queue_at(network, server.url, "Late").is_null());
    player.send({{"type", "input"}, {"frame", 7}});
    while (player.next("state").at("played") != 7) continue;

    const bool impatient = GENERATE(false, true);
    if (impatient) server.signal(SIGTERM);
    if (!impatient) player.send({{"type", "leave"}});
    CHECK(server.wait() == 0);
    const Words replays = network.files(".rfr");
    REQUIRE(replays.size() == 1);
    CHECK(replays[0].ends_with("-stopped.rfr") == impatient);
    network.ok({"verify", replays[0]});
}

TEST_CASE("after kill -9, every room's replay can be repaired") {
    Network network;
    Daemon server(network, {"serve", "small.json", "--countdown", "0", "--rooms", "2"});
    const Caller first = play_at(network, server.url, queue_at(network, server.url, "Ada"));
    const Caller second = play_at(network, server.url, queue_at(network, server.url, "Bob"));
    server.signal(SIGKILL);
    server.wait();
    const Words partial = network.files(".partial");
    CHECK(partial.size() == 2);
    for (const std::string& file : partial) {
        CHECK(network.ok({"repair", file, "--out", "saved.rfr", "--json"}).json()["ticks"] >= 1);
        network.ok({"verify", "saved.rfr"});
    }
}

TEST_CASE("a gateway keeps seating players when one of two servers is killed") {
    Network network;
    network.write("key", "a secret that both sides have");
    Daemon gateway(network, {"gateway", "--key", "key", "--countdown", "0"});
    const Words joining{"serve",   "small.json", "--key",     "key",
                        "--rooms", "2",          "--gateway", gateway.url.text()};
    std::array servers{Daemon(network, joining), Daemon(network, joining)};
    network.wait_until([&] { return network.status(gateway.url)["rooms_free"] == 4; });

    const Json first = queue_at(network, gateway.url, "Ada");
    const Json second = queue_at(network, gateway.url, "Bob");
    CHECK(first["server"] != second["server"]);
    Caller lucky = play_at(network, gateway.url, second);
    Daemon& doomed = servers[first["server"] == servers[0].url.text() ? 0 : 1];
    doomed.signal(SIGKILL);
    doomed.wait();

    const Json third = queue_at(network, gateway.url, "Ada");
    CHECK(third["server"] == second["server"]);
    play_at(network, gateway.url, third);
    gateway.signal(SIGTERM);
    CHECK(gateway.wait() == 0);
    lucky.send({{"type", "input"}, {"frame", 7}});
    while (lucky.next("state").at("played") != 7) continue;
}

// The paths, the empty bodies and the GameServer are those of Agones's "REST Game Server Client
// API".
TEST_CASE("under Agones a server is ready, allocated, ready again and shut down") {
    Network network;
    Words calls;
    int health = 0;
    // A sidecar that is still starting drops the first lookup, and fails the second lookup and the
    // first change of state.
    int lookups = 0;
    int changes = 0;
    const auto sidecar = [&](const std::shared_ptr<HttpExchange>& exchange) {
        const HttpRequest& request = exchange->request();
        std::string reply = "{}";
        if (request.method == "GET" && request.target == "/gameserver") {
            if (++lookups == 1) return;
            if (lookups == 2) return exchange->respond({.status = 503});
            reply =
                R"({"status": {"address": "127.0.0.1", "ports": [{"name": "default", "port": 7001}]}})";
        } else if (request.method != "POST" || request.body != "{}" ||
                   request.header("content-type") != "application/json") {
            calls.emplace_back("malformed");
        } else if (request.target == "/health") {
            ++health;
        } else if (++changes == 1) {
            return exchange->respond({.status = 503});
        } else {
            calls.push_back(request.target);
        }
        exchange->respond({.body = std::make_shared<std::string>(reply)});
    };
    const std::uint16_t port =
        listen_http(network.loop, "127.0.0.1", 0,
                    {[](const auto&) { return std::make_shared<int>(); }, sidecar});
    Daemon server(network, {"serve", "small.json", "--countdown", "0"}, port);
    network.wait_until([&] { return calls.size() == 1 && health > 0; });

    Caller player(network, server.url / "/play");
    const Json seat = queue_at(network, server.url, "Ada");
    player.send(
        {{"type", "hello"}, {"protocol", 1}, {"token", seat["token"]}, {"transport", "udp"}});
    CHECK(player.next("match")["udp"]["port"] == 7001);
    network.wait_until([&] { return calls.size() == 2; });
    player.send({{"type", "leave"}});
    network.wait_until([&] { return calls.size() == 3; });
    server.signal(SIGTERM);
    CHECK(server.wait() == 0);
    CHECK(calls == Words{"/ready", "/allocate", "/ready", "/shutdown"});
}
