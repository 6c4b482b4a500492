import{createRequire as __require}from"node:module";const require=__require(import.meta.url);
import{na as a,ra as f,xb as i,yb as l,zb as d}from"./chunk-FLEINLY5.js";var w=65536,h=200;function S(e){return Object.entries(e).map(([n,t])=>`${n} ${t}`).join(", ")}function x(e){if(f(e))return"clean";let n=e.short.map(({panel:o,has:c,needs:p})=>`${o} has ${c} of ${p} reviewers`),{length:t}=e.blocking;return`not clean (${[...t>0?[`${t} ${t===1?"finding blocks":"findings block"}`]:[],...n].join("; ")})`}function I(e,n){let t=new Set(n.blocking),s=e.findings.toSorted((o,c)=>Number(t.has(c))-Number(t.has(o)));for(let o=s.length;;o=Math.floor(o*.8)){let c=s.map(({title:m="",...r},$)=>$<o?{...r,title:d(m,h)}:r),p=s.slice(0,o).map(m=>{let{panel:r,severity:$,votes:k,title:y=""}=m,v=`${k} of ${e.reviewers[r]??0}`;return`| ${[...[i(r),$,v,t.has(m)?"**yes**":"no"],i(d(y,h))].join(" | ")} |`}),b=["| Panel | Severity | Raised by | Blocks | Finding |","| --- | --- | --- | --- | --- |"],g=[`${a("panel",{...e,findings:c})}
**Review panel** for ${e.head}: ${i(x(n))}.`,`Recorded by ${l(e.agent)}. Reviewers: ${i(S(e.reviewers))||"none"}.`,...p.length>0?[[...b,...p].join(`
`)]:[],...s.length>o?[`${s.length-o} more findings are counted but not shown.`]:[]].join(`

`);if(g.length<=w||o===0)return g}}function L(e){let n=Object.entries(e.keptIn).map(([t,s])=>`| ${i(t)} | ${i(s)} |`);return[`${a("retention",e)}
**Retention** at ${e.head}, recorded by ${l(e.agent)}.`,["| Spec | What lasts is kept in |","| --- | --- |",...n].join(`
`)].join(`

`)}function P(e){return`/approve ${e}

<!-- kata:approve -->`}var N=['"kata cancel" in:comments','"kata approve" settled in:comments'],u="This comment is the evidence. It stops counting if it is edited or deleted.";function W(e){let{spec:n,undo:t}=e,s=t?"is no longer cancelled":"is cancelled",o=l(`kata cancel ${n}${t?" --undo":""}`);return`${a("cancel",e)}
**Spec ${i(n)} ${s}**, by ${o}.

${u}`}function R(e,n){return`kata approve --spec ${e} --phase ${n==="plan implemented"?"implemented":n.split(" ")[0]}`}function z(e){let{spec:n,state:t,commit:s}=e,o=`**Spec ${i(n)} is settled as ${t}** at ${s}, by ${l(R(n,t))}.`;return`${a("settle",e)}
${o}

${u}`}export{w as a,S as b,x as c,I as d,L as e,P as f,N as g,W as h,R as i,z as j};
