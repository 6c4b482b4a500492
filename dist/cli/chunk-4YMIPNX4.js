import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{Bb as o,Hb as r}from"./chunk-FLEINLY5.js";function h(t,i){let{number:s,head:e,outcome:n,stops:c}=t,a=n==="merged"?[]:[...new Set(c.map(({gate:m})=>m))];return{number:s,head:e,verdict:n,gates:a,reason:r(t,{voice:o,head:e,repositoryUrl:i})}}export{h as a};
