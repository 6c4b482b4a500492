import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
var r=class extends Error{};export{r as a};
