import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{j as t,k as o}from"./chunk-UKW2VNTK.js";import{b as r}from"./chunk-WZTWUFAJ.js";async function m(s){try{return await s()}catch(e){if(e instanceof t)return{json:{refused:e.message},text:e.message,exitCode:1};throw e instanceof o?new r(e.message):e}}export{m as a};
