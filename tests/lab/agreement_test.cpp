#include "lab/studies/agreement.hpp"

#include "support/catch.hpp"

TEST_CASE("populations agree only if each sees the change, and disagree only if one rules it out") {
    using namespace ringfall::lab;
    const Estimate up{5, 3, 7};
    const Estimate far_up{20, 15, 25};
    const Estimate down{-5, -7, -3};
    const Estimate flat{0, -1, 1};
    const Estimate vague{2, -4, 8};
    const auto finding = [](std::vector<Estimate> changes) {
        return Finding{.changes = std::move(changes)};
    };

    CHECK(finding({up, up, up}).verdict() == Verdict::agree);
    CHECK(finding({down, down}).verdict() == Verdict::agree);
    CHECK_FALSE(finding({up, up}).sizes_differ());
    CHECK(finding({up, far_up}).verdict() == Verdict::agree);
    CHECK(finding({up, far_up}).sizes_differ());
    CHECK(finding({up, up, down}).verdict() == Verdict::disagree);
    CHECK(finding({vague, up, flat}).verdict() == Verdict::disagree);
    CHECK(finding({up, vague}).verdict() == Verdict::unsure);
    CHECK(finding({flat, vague}).verdict() == Verdict::no_change);
    CHECK(finding({up, {}}).verdict() == Verdict::unsure);
    CHECK(finding({{5}, {6}}).verdict() == Verdict::unsure);

    Agreement agreement{{"a", "b"}, {finding({up, up}), finding({flat, flat})}};
    CHECK(agreement_json(agreement)["agree"] == true);
    agreement.findings.push_back(finding({up, down}));
    CHECK(agreement_json(agreement)["agree"] == false);
}
