import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    {
        linterOptions: { reportUnusedDisableDirectives: "error" },
        rules: {
            eqeqeq: "error",
            "no-eval": "error",
            "no-implicit-globals": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        // Classic scripts, for the Chromium 102 of Qt WebEngine 6.4.
        files: ["**/*.js"],
        languageOptions: { ecmaVersion: 2022, sourceType: "script", globals: globals.browser },
    },
    {
        files: ["browser/scripts/**/*.js"],
        languageOptions: { globals: { sowl: "writable", qt: "readonly", QWebChannel: "readonly" } },
    },
];
