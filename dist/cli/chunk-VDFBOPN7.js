import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{b as t}from"./chunk-WZTWUFAJ.js";import{createReadStream as o}from"node:fs";import{buffer as n}from"node:stream/consumers";var m=20*2**20;function f(r){return n(o(r,{end:m})).then(String,e=>{throw new t(`Cannot read ${r} (${e.message}). Check the path.`)})}export{f as a};
