import js from "@eslint/js";

// tsc already knows every global, the loader's among them.
export default [
  js.configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
];
