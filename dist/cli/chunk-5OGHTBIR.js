import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{Qa as r}from"./chunk-NL44ARWF.js";import{H as o}from"./chunk-NQAHD6ZV.js";function h(t,i){let{number:s,head:e,outcome:n,stops:c}=t,a=n==="merged"?[]:[...new Set(c.map(({gate:m})=>m))];return{number:s,head:e,verdict:n,gates:a,reason:r(t,{voice:o,head:e,repositoryUrl:i})}}export{h as a};
