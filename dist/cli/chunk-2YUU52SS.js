import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
async function o(e,{path:t,schema:r}){let n=(await e.read([t])).get(t)??"{}";try{return r.parse(JSON.parse(n.trim()))}catch{throw new Error(`${t} in the record is damaged. Revert the commit that last changed it.`)}}function i({path:e},t){return{[e]:`${JSON.stringify(t,null,1)}
`}}export{o as a,i as b};
