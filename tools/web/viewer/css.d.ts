// Importing a style sheet gives its text, as build-viewer and bundle.ts tell esbuild to do.
declare module "*.css" {
  const text: string;
  export default text;
}
