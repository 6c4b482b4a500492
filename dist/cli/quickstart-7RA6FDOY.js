import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{a as t}from"./chunk-66HKTEAP.js";import"./chunk-ZWRTW3EQ.js";async function r(){return{json:{contract:t},text:t}}export{r as run};
