import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{f as n}from"./chunk-R6H4XYAA.js";import{c as r}from"./chunk-PPYY5VJA.js";async function f(e,t,s,a){let o=await r(e.github,t);if(typeof o!="object"||!o.open)return;let m=`${a.replace(/\.?$/,".")}

A trusted human's reply here lets the team go on.`;await n(e,{verb:"notify",issue:t,attention:"needs-human",message:m,key:`ask ${s}`})}export{f as a};
