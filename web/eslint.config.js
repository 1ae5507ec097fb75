import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { files: ["app/**", "league/**", "site/**"], languageOptions: { globals: globals.browser } },
  { files: ["site/service-worker.js"], languageOptions: { globals: { RELEASE: "readonly" } } },
  {
    ignores: ["app/**", "league/**", "site/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
