// Some chat apps escape a link's #, which turns /#/play into the path /%23/play, or /%23%2Fplay. The app undoes any
// other escapes.

const ESCAPED_HASH = /%23(\/|%2F)/i;

if (ESCAPED_HASH.test(location.pathname)) {
  location.replace(location.origin + location.pathname.replace(ESCAPED_HASH, "#/") + location.search);
}
