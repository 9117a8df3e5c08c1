// For tools/web and tests/web; tools/web/lint runs it from the project's folder.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP_SINKS = "/^(innerHTML|outerHTML|insertAdjacentHTML|srcdoc|createContextualFragment)$/";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  ...typescript.configs.strictTypeChecked.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    files: ["**/*.ts"],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: `MemberExpression[property.name=${MARKUP_SINKS}]`,
          message: "A record's text must never become markup: build elements and text nodes.",
        },
      ],
    },
  },
];
