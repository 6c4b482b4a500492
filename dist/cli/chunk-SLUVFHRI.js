import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{e as n,g as s}from"./chunk-UWWREJVG.js";import{K as r,t as o}from"./chunk-FLEINLY5.js";var k=7*o;async function G(e,a){let t=await n(e,{shaky:!1},r(e.github,a));return t.known?[await s(e,t.value)]:[]}export{G as a};
