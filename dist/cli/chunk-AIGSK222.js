import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{Eb as i,ca as e}from"./chunk-FLEINLY5.js";function y({phaseWork:r,implemented:t,title:n}){let m=[...r.map(({id:o,highest:p})=>`${p} ${o}`),...t.map(({id:o,partial:p})=>`${p?"part":"implementation"} of spec ${o}`)];return i(m)||(n.type!==void 0&&e(n.type)?n.type:"no known type")}export{y as a};
