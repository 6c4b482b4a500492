import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{i as n,k as s}from"./chunk-4LG44ZW5.js";import{I as r,t as o}from"./chunk-NL44ARWF.js";var k=7*o;async function G(e,a){let t=await n(e,{shaky:!1},r(e.github,a));return t.known?[await s(e,t.value)]:[]}export{G as a};
