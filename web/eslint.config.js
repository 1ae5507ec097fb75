import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["test-results"] },
  js.configs.recommended,
  { files: ["app/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["app/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
