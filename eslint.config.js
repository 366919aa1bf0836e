import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must never be read as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    // So that the painters can draw a match that is not a replay.
    files: ["src/view/viewer/page/{clip,draw}/**"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../player/*", "../panels/*"] }] },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
