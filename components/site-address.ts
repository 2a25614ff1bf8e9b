/** Where links lead: the site's own address, or the one that the extension was built with. Empty if there is none. */
export const siteAddress = (): string =>
  /^https?:$/.test(location.protocol)
    ? location.origin + location.pathname.replace(/index\.html$/, "")
    : import.meta.env.SITE_ADDRESS;
