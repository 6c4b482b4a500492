import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
var n={flags:"--repo <owner/name>",description:"The repository (default: the git remote's)"},t=class extends Error{};export{n as a,t as b};
