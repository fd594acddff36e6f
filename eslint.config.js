import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  // Deno lints deploy/.
  globalIgnores(["target", "dist", "deploy", "test-results"]),
  js.configs.recommended,
  typescript.configs.recommended,
  // The type checker knows each file's globals.
  { rules: { "no-undef": "off" } },
  // These are joined into one classic script.
  { files: ["src/boot/**/*.js"], languageOptions: { sourceType: "script" } },
  {
    // A promise that nobody awaits is an assertion that cannot fail.
    files: ["tests/browser/**/*.ts", "src/boot/**/*.js"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/no-floating-promises": "error" },
  },
);
