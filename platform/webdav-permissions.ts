// The manifest declares these, and Connect asks for them.

/** What goes to a WebDAV server, in Mozilla's categories. store/review.md says what each covers. */
export const FIREFOX_CONSENT = [
  "authenticationInfo",
  "technicalAndInteraction",
  "personallyIdentifyingInfo",
  "bookmarksInfo",
];

/** The hosts that Firefox's build may reach by plain http. */
export const LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"];
