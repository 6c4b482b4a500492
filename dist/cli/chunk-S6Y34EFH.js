import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
var o=["dependabot","renovate","copilot","copilot-swe-agent","github-advanced-security"];function t(e){return o.includes(e.toLowerCase().replace(/\[bot\]$/,""))}export{t as a};
