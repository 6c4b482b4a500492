import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
function o(n){return!["","0","false","no","off"].includes(n.trim().toLowerCase())}export{o as a};
