// web-ext ships no types. The options are its command line's, in camel case.
declare module "web-ext" {
  const webExt: { cmd: { run(options: Record<string, unknown>): Promise<unknown> } };
  export default webExt;
}
