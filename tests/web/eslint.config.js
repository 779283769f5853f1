import js from "@eslint/js";

// Undefined names are left to tsc and to the test, which know what a browser and Node define.
export default [js.configs.recommended, { rules: { "no-undef": "off" } }];
