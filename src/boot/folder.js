// A host that knows only folders answers /games/play with play/index.html, where the app would not find its files.
// This sends it on to /games/#/play, which the app turns back into the path.

location.replace(location.pathname.replace(/([^/]+?)(\/|\/index\.html)?$/, "#/$1") + location.search + location.hash);
