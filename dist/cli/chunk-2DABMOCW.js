import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
function r(e){return Math.max(0,Math.floor((e.quota().remaining-50)/8))}export{r as a};
