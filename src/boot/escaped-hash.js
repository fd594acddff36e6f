// Some chat apps escape a link's #, which turns /#/play into the path /%23/play.

if (location.pathname.includes("%23/")) {
  location.replace(location.origin + location.pathname.replace("%23/", "#/") + location.search);
}
