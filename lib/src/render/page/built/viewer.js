// Made by tools/web/build-viewer.
"use strict";(()=>{var ut=Object.defineProperty;var ft=(n,e,t)=>e in n?ut(n,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):n[e]=t;var a=(n,e,t)=>ft(n,typeof e!="symbol"?e+"":e,t);function y(n,...e){n.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function Ee(n,e,t){for(let[r,i]of Object.entries(e))n.setAttribute(r,String(i));return y(n,...t),n}function l(n,e={},...t){return Ee(document.createElement(n),e,t)}function u(n,e={},...t){return Ee(document.createElementNS("http://www.w3.org/2000/svg",n),e,t)}function g(n,e,...t){let r=l("button",{type:"button",...n},...t);return r.addEventListener("click",e),r}var gt={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16",back:"M20 12H4M10 6l-6 6 6 6",settings:"M4 7h16M4 17h16M9 4v6M15 14v6"};function I(n){return u("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},u("path",{d:gt[n]}))}function T(n,e,t){return g({class:n,title:e,"aria-label":e},t,I(n))}function G(n,e,t){let r=Object.entries(e).map(([o,s])=>l("option",{value:o},s)),i=l("select",{title:n,"aria-label":n},...r);return i.addEventListener("change",()=>t(i.value)),i}function B(n,e,t=e){let r=n.getBoundingClientRect().top+n.clientTop,i=e.getBoundingClientRect().top-r,o=t.getBoundingClientRect().bottom-r;if(i>=0&&o<=n.clientHeight)return;let s=Math.max(0,n.clientHeight-(o-i));n.scrollTop+=i-s/4}var ue=["chinese","chinese-traditional","wxf","iccs","uci","uci1","san","vietnamese"];function w(n,e){return(typeof n=="object"?n[ue.indexOf(e)]:n)??""}var Se=-1,Le=-2,Ae=-3,K=["error","guess","repair","warning"];function W({tags:n,opening:e}){return{...n,...e}}function Re(n,e){return e==="red"?n.tr("Red"):n.tr("Black")}function Ce(n,e){return e==="red"?n.tr("Red to move"):n.tr("Black to move")}function Pe(n,{side:e,kind:t}){return{red:{k:n.tr("Red's general"),a:n.tr("Red's advisor"),b:n.tr("Red's elephant"),n:n.tr("Red's horse"),r:n.tr("Red's chariot"),c:n.tr("Red's cannon"),p:n.tr("Red's soldier")},black:{k:n.tr("Black's general"),a:n.tr("Black's advisor"),b:n.tr("Black's elephant"),n:n.tr("Black's horse"),r:n.tr("Black's chariot"),c:n.tr("Black's cannon"),p:n.tr("Black's soldier")}}[e][t]}function q(n,e){return{"1-0":n.tr("Red wins"),"0-1":n.tr("Black wins"),"1/2-1/2":n.tr("Draw"),"*":""}[e]}function V(n,e){return{error:n.tr("Error"),warning:n.tr("Warning"),repair:n.tr("Repaired"),guess:n.tr("Guessed")}[e]}function Be(n){return{chinese:"马二进三","chinese-traditional":"馬二進三",wxf:"H2+3 (WXF)",iccs:"H0-G2 (ICCS)",uci:"h0g2 (UCI)",uci1:"h1g3 (UCI 1–10)",san:"Hg3 (SAN)",vietnamese:`M2.3 (${n.tr("Vietnamese")})`}}function Oe(n,e){return new Map([["Title",n.tr("Title")],["Event",n.tr("Event")],["Round",n.tr("Round")],["Date",n.tr("Date")],["Site",n.tr("Site")],["Red",n.tr("Red")],["Black",n.tr("Black")],["RedTeam",n.tr("Red's team")],["BlackTeam",n.tr("Black's team")],["Opening",n.tr("Opening")],["Variation",n.tr("Variation")],["OpeningInChinese",n.tr("In Chinese")],["Annotator",n.tr("Annotator")],["Author",n.tr("Author")],["Source",n.tr("Source")],["TimeControl",n.tr("Time control")],["Repaired",n.tr("Repaired")],["Mover",n.tr("Played by")],["Judgement",n.tr("Judgement")],["Loss",n.tr("Winning chances lost")]]).get(e)??e}function $e(n,e,t){return e!=="Judgement"?t:new Map([["inaccuracy",n.tr("inaccuracy")],["mistake",n.tr("mistake")],["blunder",n.tr("blunder")]]).get(t)??t}function M(n){return n&&/[^?.\s-]/.test(n)?n:void 0}function U(n){let e=[n.Opening,n.Variation].filter(M).join(" · ");return[n.ECCO,e].filter(M).join(" ")}function X(n,e,t=""){let[r,i]=[M(e.Red),M(e.Black)],o=r&&i?`${r} – ${i}`:r??i,s=[M(e.Title),M(e.Event)],d=r&&i?[o,...s]:[...s,o],[p=t||n.tr("Untitled game"),...h]=new Set(d.filter(m=>m!==void 0)),c=[...h,M(e.Date)].filter(m=>m!==void 0);return{title:p,details:c.join(" · ")}}var Y="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",R="abcdefghi";function fe(n){return n==="red"?"black":"red"}function D(n){return{file:R.indexOf(n.charAt(0)),rank:Number(n.charAt(1))}}function C({file:n,rank:e}){return`${R.charAt(n)}${e}`}function J({file:n,rank:e}){return(9-e)*9+n}var A=class{constructor(e){a(this,"side");a(this,"moveNumber");a(this,"pliesSinceCapture");a(this,"letters");let[t="",r,,,i,o]=e.split(" ");this.letters=t.replace(/[\d/]/g,s=>".".repeat(Number(s)||0)).split(""),this.side=r==="b"?"black":"red",this.pliesSinceCapture=Number(i),this.moveNumber=Number(o)}play({from:e,to:t}){this.pliesSinceCapture=this.letters[J(t)]==="."?this.pliesSinceCapture+1:0,this.letters[J(t)]=this.letters[J(e)]??".",this.letters[J(e)]=".",this.side==="black"&&++this.moveNumber,this.side=fe(this.side)}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.pliesSinceCapture} ${this.moveNumber}`}};function P(n){let e=n.spelling?.split(" ")[ue.indexOf("uci")];return e===void 0?void 0:{from:D(e),to:D(e.slice(2))}}function S(n){return n.parent!==void 0&&n.spelling===void 0}function F(n){return n.parent!==void 0&&n.parent.replies[0]!==n}function O(n){let e=[];for(let t=n;t.parent;t=t.parent)e.push(t);return e.reverse()}function x(n){let e=[];for(let t=n;t;t=t.replies[0])e.push(t);return e}var Q=class{constructor(e){a(this,"game",e);a(this,"root",{number:0,ply:0,parent:void 0,replies:[],spelling:void 0});a(this,"nodes",[this.root]);a(this,"startFen");a(this,"start");this.startFen=e.start??Y,this.start=new A(this.startFen);let t=[],r=this.root;for(let i of e.steps)if(i===Se)t.push(r),r=r.parent??this.root;else if(i===Le)r=t.pop()??this.root;else{let o=r,s=e.spellings[i];r={number:this.nodes.length,ply:o.ply+1,parent:o,replies:[],spelling:s},o.replies.push(r),this.nodes.push(r)}}notes(e){return this.game.notes[e.number]??{}}hasComment(e){let{before:t,comment:r}=this.notes(e);return t!==void 0||r!==void 0}text(e,t){let{written:r,glyphs:i=""}=this.notes(e);return w(e.spelling?.split(" ")??r,t)+i}turn(e){let t=e.ply-(this.start.side==="red"?1:0);return{number:this.start.moveNumber+Math.floor(t/2),side:t%2===0?"red":"black"}}moveNumberLabel(e){let{number:t,side:r}=this.turn(e);return`${t}${r==="red"?".":"…"}`}positionAt(e){let t=new A(this.startFen);for(let r of O(e).map(P))r&&t.play(r);return t}};function ge(n){let e=O(n).filter(F);return{ply:n.ply,line:e.map(t=>`${t.ply}.${t.parent?.replies.indexOf(t)??0}`).join("-")}}function He(n,{ply:e,line:t}){let r=new Map(t.split("-").map(o=>o.split(".").map(Number))),i=n;for(;i.ply<e;){let o=i.replies[r.get(i.ply+1)??0];if(!o)break;i=o}return i}var Z=20;function ve(n,e){return n.game.faults.filter(t=>t.step===void 0||t.step===e.number)}function Ge({points:n},e){let t=e==="uci1"||e==="san"?1:0;return n.map(D).map(r=>({point:r,name:`${R.charAt(r.file)}${r.rank+t}`}))}function be({faults:n}){return K.flatMap(e=>n.find(t=>t.severity===e)??[])}function Ve(n){let e=x(n.root),t=be(n.game).find(i=>i.severity==="repair"||i.severity==="guess"),r=n.game.faults.some(i=>i.code==="result-mismatch");return e.find(S)??(r?e.pop():void 0)??n.nodes.find(S)??n.nodes[t?.step??0]??n.root}function Ie(n){return n.replace(/^[a-zà-ỹ]+ /,e=>e.charAt(0).toUpperCase()+e.slice(1))}function vt(n,e,t,r){let{candidates:i=[],chosen:o}=e;return o?l("div",{class:"chips choices"},g({class:"chip"},()=>r(o,!1),n.tr("Undo this choice"))):i.length>0&&l("div",{class:"chips choices"},l("span",{},e.severity==="guess"?n.tr("Or choose the move that was played:"):n.tr("Choose the move that was played:")),...i.map(({id:s,words:d})=>g({class:"chip"},()=>r(s,!0),w(d,t))))}function De(n,e,t,r,i,o){let s=c=>`${e.moveNumberLabel(c)} ${e.text(c,r)}`,d=ve(e,t).map(c=>{let[m,f,v]=c.excerpt??[],E=[e.game.file,c.line&&n.tr("line {line}",{line:c.line}),n.language==="en"&&c.code];return l("div",{class:`card ${c.severity}`},l("strong",{},c.chosen?n.tr("Your choice"):V(n,c.severity),c.step!==void 0&&` · ${s(t)}`),l("p",{},Ie(w(c.message,r))),...c.advice.map(he=>l("p",{class:"advice"},Ie(w(he,r)))),o&&vt(n,c,r,o),f!==void 0&&l("code",{},m,l("mark",{},f),v),l("small",{},E.filter(Boolean).join(" · ")))}),p=e.game.faults.flatMap(c=>{let m=c.step===void 0?void 0:e.nodes[c.step];return m&&m!==t?{fault:c,at:m}:[]}),h=p.slice(0,Z).map(({fault:c,at:m})=>g({class:`chip ${c.severity}`},()=>i(m),`${V(n,c.severity)} · ${s(m)}`));return p.length>Z&&h.push(g({class:"chip"},()=>{let c=p.slice(Z).find(({at:m})=>m.number>t.number)??p[Z];c&&i(c.at)},n.tr("More…"))),h.length>0?[...d,l("div",{class:"chips"},...h)]:d}function Fe(n){return n.Mover===void 0?"game":"problem"}var _=100,bt={"1-0":"1–0","0-1":"0–1","1/2-1/2":"½–½","*":""},ee=class{constructor(e,t,r){a(this,"translator",e);a(this,"open",r);a(this,"element");a(this,"entries",[]);a(this,"found",[]);a(this,"counts",Object.fromEntries(["all",...K].map(e=>[e,{games:0,files:0}])));a(this,"gameNumbers",[]);a(this,"searchTexts",[]);a(this,"variants",new Map);a(this,"query");a(this,"filter");a(this,"kindNames");a(this,"count",l("span",{role:"status"}));a(this,"rows",l("div",{class:"rows"}));a(this,"showEarlierButton");a(this,"showLaterButton");a(this,"drawnBegin",0);a(this,"drawnEnd",0);a(this,"current",-1);let i=Array.from(t);for(let d=0;d<i.length;d+=2)this.variants.set(i[d]??"",i[d+1]??"");let o=e.tr("Search players, events, openings");this.query=l("input",{type:"search",placeholder:o,"aria-label":o});let s={all:e.tr("All"),error:e.tr("With errors"),guess:e.tr("Repaired by a guess"),repair:e.tr("Repaired"),warning:e.tr("With warnings")};this.filter=G(e.tr("Show"),s,()=>this.update()),this.kindNames={game:e.tr("Game"),problem:e.tr("Problem"),file:e.tr("File"),openings:e.tr("Openings"),tree:e.tr("Tree of moves")},this.showEarlierButton=g({class:"more"},()=>this.drawEarlier(),e.tr("More…")),this.showLaterButton=g({class:"more"},()=>this.drawUpTo(this.drawnEnd+_),e.tr("More…")),this.rows.append(this.showEarlierButton,this.showLaterButton),this.query.addEventListener("input",()=>this.update()),this.query.addEventListener("keydown",d=>{d.key==="Enter"&&!d.isComposing&&this.found[0]!==void 0&&(r(this.found[0]),this.rows.querySelector(".row")?.focus())}),this.rows.addEventListener("scroll",()=>{let{scrollTop:d,scrollHeight:p,clientHeight:h}=this.rows;d+2*h>p&&this.showLaterButton.click()}),this.element=l("nav",{class:"list","aria-label":e.tr("Games")},this.query,l("p",{},this.count,this.filter),this.rows)}get search(){return{query:this.query.value,filter:this.filter.value}}set search({query:e,filter:t}){this.query.value=e,this.filter.value=t,this.update()}add(e){let t=this.searchPredicate();for(let r of e){let i=this.entries.push(r)-1,o=r.kind==="file"?"files":"games";for(let s of["all",...r.severities])++this.counts[s][o];this.gameNumbers.push(r.kind==="file"?0:this.counts.all.games),r.kind!=="game"&&r.kind!=="file"&&this.element.classList.add("mixed"),t(i)&&this.found.push(i)}this.hideEmptyFilters(),this.drawUpTo(Math.max(this.drawnEnd,_))}highlight(e){this.current=e;let t=this.found.indexOf(e);t>=0&&(t<this.drawnBegin||t>=this.drawnEnd)&&this.drawFrom(Math.max(0,t-_/2)),this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");let r=t>=0&&this.rows.children[t-this.drawnBegin+1];r instanceof HTMLElement&&(r.setAttribute("aria-current","true"),B(this.rows,r))}neighbour(e){return e>0?this.found.find(t=>t>this.current):this.found.filter(t=>t<this.current).pop()}normaliseForSearch(e){return e.normalize("NFKD").toLowerCase().replace(/[\p{M} ]/gu,"").replaceAll("đ","d").replace(/\p{sc=Han}/gu,t=>this.variants.get(t)??t)}searchPredicate(){let e=this.query.value.split(/\s+/).map(r=>this.normaliseForSearch(r)).filter(Boolean),{filter:t}=this.search;return r=>{var s;let i=this.entries[r];if(!i||t!=="all"&&!i.severities.includes(t))return!1;if(e.length===0)return!0;let o=(s=this.searchTexts)[r]??(s[r]=this.normaliseForSearch([...Object.values(i.tags),i.file,i.result,i.kind!=="game"&&this.kindNames[i.kind]].filter(Boolean).join(`
`)));return e.every(d=>o.includes(d))}}hideEmptyFilters(){let e=Array.from(this.filter.options);for(let t of e){let{games:r,files:i}=this.counts[t.value];t.hidden=t.disabled=r+i===0&&!t.selected}this.filter.hidden=e.filter(t=>!t.hidden).length<2}update(){this.hideEmptyFilters(),this.found=[...this.entries.keys()].filter(this.searchPredicate()),this.drawFrom(0),this.rows.scrollTop=0}drawFrom(e){this.drawnBegin=this.drawnEnd=e,this.rows.replaceChildren(this.showEarlierButton,this.showLaterButton),this.drawUpTo(e+_)}drawEarlier(){let e=Math.max(0,this.drawnBegin-_),t=this.rows.scrollHeight;this.showEarlierButton.after(...this.found.slice(e,this.drawnBegin).map(r=>this.row(r))),this.drawnBegin=e,this.drawUpTo(this.drawnEnd),this.rows.scrollTop=this.rows.scrollHeight-t}drawUpTo(e){let t=this.found.slice(this.drawnEnd,e);this.showLaterButton.before(...t.map(o=>this.row(o))),this.drawnEnd+=t.length,this.showEarlierButton.hidden=this.drawnBegin===0,this.showLaterButton.hidden=this.drawnEnd===this.found.length;let{translator:r}=this,i=this.counts.all.files&&this.found.filter(o=>this.gameNumbers[o]===0).length;this.count.textContent=r.trn("{count} game","{count} games",this.found.length-i)+(i>0?` · ${r.trn("{count} file with a fault","{count} files with faults",i)}`:"")}row(e){let t=this.entries[e];if(!t)throw new RangeError(`there is no game ${e}`);let{title:r,details:i}=X(this.translator,t.tags,t.file?.replace(/.*\//,"")),[o]=t.severities;return g({class:`row ${o??"sound"}`,...e===this.current&&{"aria-current":"true"}},()=>this.open(e),l("span",{class:"number"},String(this.gameNumbers[e]||"")),l("b",{},r),l("span",{class:"outcome"},o?V(this.translator,o):bt[t.result]),l("small",{},l("span",{class:`kind ${t.kind}-kind`},this.kindNames[t.kind]),t.message??[i,U(t.tags)].filter(Boolean).join(" · ")),t.file&&t.file!==r&&yt(t.file))}};function yt(n){let e=n.lastIndexOf("/")+1;return l("small",{class:"file",title:n},l("span",{},n.slice(0,e)),l("span",{},n.slice(e)))}var ze=String.raw`(([\d,.]+)\s?(?:games?|局|ván))(?:[;；]\s*(.*))?`,je=new RegExp(`^${ze}$`,"s"),wt=new RegExp(String.raw`^(.+?)[:：]\s*${ze}$`),Ke=/([\d.,]+%)\s*[(（](\+?(\d+)(?:\s=|[胜勝])(\d+)(?:\s-|和)(\d+)[负負]?)[)）]/,_e=/Red|红|紅|Đỏ/i;function te({steps:n,notes:e}){let t=0;for(let r of n)r>=0&&++t;for(let r=0;r<=t;++r){let{comment:i="",before:o}=e[r]??{};if((r>0||i)&&!(je.test(i)&&o===void 0))return!1}return t>0&&!n.includes(Ae)}function We(n){let e=(Ke.exec(n)?.slice(3)??[]).map(t=>{let r=l("i");return r.style.flexGrow=t,r});return l("span",{class:"shares"},...e)}function qe(n,e,t,r,i){let[,o,,s=""]=je.exec(n.notes(e).comment??"")??[];return g({class:r?"tally chosen":"tally"},i,l("b",{},t),l("span",{},o),We(s),l("small",{},s))}function re({steps:n,notes:e}){if(n.length>0)return;let t=[];for(let r of(e[0]?.comment??"").split(`
`)){let[,i,,o,s=""]=wt.exec(r)??[];if(i===void 0||o===void 0)return;t.push({name:i,games:o,scores:s.split(/(?<=[)）])[;；]/)})}return t}function Ue(n,e){let t=e.some(({scores:s})=>s.length>1),r=(s="")=>{let[,d="–",p]=Ke.exec(s)??[];return l("td",{},d,p&&We(s),p&&l("small",{},p))},i=[n.tr("Opening"),n.tr("Number of games")];t?i.push(n.tr("Score"),n.tr("As Red"),n.tr("As Black")):i.push(n.tr("Red's score"));let o=e.map(({name:s,games:d,scores:[p,...h]})=>l("tr",{},l("th",{scope:"row"},s),l("td",{},d),r(p),t&&r(h.find(c=>_e.test(c))),t&&r(h.find(c=>!_e.test(c)))));return l("table",{class:"openings"},l("thead",{},l("tr",{},...i.map(s=>l("th",{scope:"col"},s)))),l("tbody",{},...o))}function Xe(n,e,t){let{file:r,result:i}=e,o=t?W(e):e.tags,{title:s,details:d}=X(n,o,r),p=U(o),c=Object.entries(o).filter(([f])=>f!=="Repaired"||e.faults.length===0).map(([f,v=""])=>[Oe(n,f),$e(n,f,v)]);r&&c.push([n.tr("File"),r]);let m=l("dl");for(let[f,v]of c)m.append(l("dt",{},f),l("dd",{},v));return{header:l("header",{},l("h2",{title:s},s),i!=="*"&&l("span",{class:"score"},q(n,i))),about:l("div",{class:"about"},p!==""&&l("p",{class:"opening"},p),c.length>0&&l("details",{},l("summary",{},d||n.tr("Details")),m))}}var k=60,ye=42,we=56,Je=2*ye+8*k,ne=2*we+9*k,$=27,xt={chinese:{red:"帥仕相傌俥炮兵",black:"將士象馬車砲卒"},"chinese-simplified":{red:"帅仕相马车炮兵",black:"将士象马车炮卒"},western:{red:"KAEHRCP",black:"KAEHRCP"}},L=n=>ye+n*k,N=n=>we+n*k;function kt(){let n="";for(let e=0;e<10;++e)n+=`M${L(0)} ${N(e)}H${L(8)}`;for(let e=0;e<9;++e){let t=e%8===0?"L":"M";n+=`M${L(e)} ${N(0)}V${N(4)}${t}${L(e)} ${N(5)}V${N(9)}`}for(let e of[0,7])n+=`M${L(3)} ${N(e)}l${2*k} ${2*k}m0 ${-2*k}l${-2*k} ${2*k}`;for(let{point:e,piece:t}of new A(Y).pieces())for(let r of"cp".includes(t.kind)?[-1,1]:[])if(!(e.file+r<0||e.file+r>8))for(let i of[-1,1])n+=`M${L(e.file)+r*13} ${N(e.rank)+i*5}h${-8*r}v${8*i}`;return n}function Ye(n,e,t){let r=t.map((i,o)=>u("stop",{offset:o/(t.length-1),"stop-color":i}));return u(n,e,...r)}function H(n,e,t,r,i=""){return u("text",{x:n,y:e+t*.36,"font-size":t,class:i},r)}var ie=class{constructor(e){a(this,"translator",e);a(this,"element");a(this,"content",u("g",{"aria-hidden":"true"}));a(this,"appearance",{flip:!1,style:"chinese",notation:"chinese"});this.element=u("svg",{class:"board",viewBox:`0 0 ${Je} ${ne}`,role:"img"},u("defs",{},Ye("linearGradient",{id:"wood",x2:"1",y2:"1"},["#f2d9a6","#ebcb90","#e3bd7d"]),Ye("radialGradient",{id:"ivory",cx:"0.38",cy:"0.3",r:"0.8"},["#fffdf5","#fbf0d5","#e6cf9f"])),u("rect",{class:"wood",width:Je,height:ne,rx:12,fill:"url(#wood)"}),u("path",{class:"grid",d:kt()}),u("rect",{class:"frame",x:ye-6,y:we-6,width:8*k+12,height:9*k+12}),this.content)}show(e,t,r){this.appearance=t;let i=e.position.pieces(),o=i.find(({piece:h})=>e.check&&h.kind==="k"&&h.side===e.position.side),s=new Map(i.map(({point:h,piece:c})=>[C(h),this.piece(h,c)])),d=r&&s.get(C(r.to));if(y(this.content,...this.riverAndEdgeLabels(),e.lastMove&&this.circle(e.lastMove.from,11,"from"),e.lastMove&&this.circle(e.lastMove.to,$+3,"to"),o&&this.circle(o.point,$+4,"check"),...s.values(),d,...e.marks.flatMap(({point:h,name:c})=>this.mark(h,c,s.has(C(h)))),...e.branches.map(h=>this.arrow(h,"branch")),e.chosen&&this.arrow(e.chosen,"branch chosen")),d&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let h=[r.from,r.to].map(c=>({transform:`translate(${this.centre(c).join("px,")}px)`}));d.animate(h,{duration:160,easing:"ease-out"})}let p=i.map(({point:h,piece:c})=>`${Pe(this.translator,c)} ${C(h)}`);this.element.setAttribute("aria-label",this.translator.tr("Board: {pieces}",{pieces:p.join(", ")}))}centre({file:e,rank:t}){return this.appearance.flip?[L(8-e),N(t)]:[L(e),N(9-t)]}circle(e,t,r){let[i,o]=this.centre(e);return u("circle",{cx:i,cy:o,r:t,class:r,"data-point":C(e)})}mark(e,t,r){let[i,o]=this.centre(e),s=r?$+3:13;return[this.circle(e,s,"fault"),H(i+s*.8,o-s,19,t,"name")]}piece(e,{side:t,kind:r}){let{style:i}=this.appearance;return u("g",{class:`piece ${t} ${i}`,transform:`translate(${this.centre(e).join()})`,"data-point":C(e)},u("circle",{class:"shadow",cx:1,cy:2.5,r:$}),u("circle",{class:"disc",r:$-.5,fill:"url(#ivory)"}),u("circle",{class:"ring",r:$-4.5}),H(0,0,31,xt[i][t].charAt("kabnrcp".indexOf(r))))}arrow({from:e,to:t},r){let[[i,o],[s,d]]=[this.centre(e),this.centre(t)],p=Math.hypot(s-i,d-o),h=Math.atan2(d-o,s-i)*180/Math.PI,c=`M20 -4H${p-20}v-8L${p} 0l-20 12v-8H20z`;return u("path",{class:r,d:c,transform:`translate(${i},${o}) rotate(${h})`})}riverAndEdgeLabels(){let{style:e,notation:t,flip:r}=this.appearance,i={chinese:"楚河漢界","chinese-simplified":"楚河汉界",western:""}[e],o=Array.from(i,(c,m)=>H(L([1.4,2.6,5.4,6.6][m]??0),N(4.5),32,c,"river")),s=["iccs","uci","uci1","san"].includes(t),[d,p]=r?[14,ne-14]:[ne-14,14];for(let c=0;c<9;++c){let[m]=this.centre({file:c,rank:0}),f=t.startsWith("chinese")?"九八七六五四三二一":"987654321";o.push(H(m,d,16,(s?R:f).charAt(c),"label"),H(m,p,16,(s?R:"123456789").charAt(c),"label"))}let h=t==="uci1"||t==="san"?1:0;for(let c=0;c<(s?10:0);++c)o.push(H(8,this.centre({file:0,rank:c})[1],13,String(c+h),"label"));return o}};var Tt=1500;function xe(n,e,t){let r=async()=>{try{await navigator.clipboard.writeText(t()),i.textContent=n.tr("Copied"),setTimeout(()=>i.textContent=e,Tt)}catch{let o=i.parentElement;o?.querySelector(".to-copy")?.remove();let s=l("textarea",{class:"to-copy",readonly:"","aria-label":e});s.value=t(),o?.append(s),s.focus(),s.select()}},i=g({"aria-live":"polite"},()=>{r()},e);return i}var Mt=.368208,Nt=42,Et=new Map([["??",{kind:"blunder",radius:6}],["?",{kind:"mistake",radius:4.5}],["?!",{kind:"inaccuracy",radius:3}]]);function Qe(n,e){let t=n.notes(e).glyphs?.split(" ")??[];return[...Et].find(([r])=>t.includes(r))?.[1]}function Ze(n){let e=n;for(let t=n;t.parent;t=t.parent)t.parent.replies[0]!==t&&(e=t.parent);return e}function oe(n,e,t){let r=x(n.root).filter(s=>Qe(n,s)),i=Ze(e),o=i===e?e.ply:i.ply+1;return t<0&&r.reverse(),r.find(s=>(s.ply-o)*t>0)??r[0]}function et(n,e){let t=n.notes(e).eval;if(t!==void 0)return t==="#0"?n.turn(e).side==="red"?1:-1:t.startsWith("#")?t.startsWith("#-")?-1:1:2/(1+Math.exp(-Mt*Number(t)))-1}function ke(n,e,t){let r=e.notes(t).eval;if(!r?.startsWith("#"))return r;let i=et(e,t)===1,o=Math.abs(Number(r.slice(1)));return o===0?i?n.tr("Red wins"):n.tr("Black wins"):i?n.tr("Red mates in {count}",{count:o}):n.tr("Black mates in {count}",{count:o})}var z=class{constructor(e,t,r,i){a(this,"translator",e);a(this,"tree",t);a(this,"element");a(this,"line");a(this,"slider");a(this,"cursor",u("line",{class:"cursor",y1:0,y2:"100%"}));a(this,"value",l("b",{class:"value"}));this.line=x(t.root);let o=this.line.length-1,s=u("svg",{"aria-hidden":"true"},...this.curves(),this.cursor,this.marks());this.slider=l("div",{class:"graph",role:"slider",tabindex:0,"aria-label":e.tr("Evaluation from Red's side, move by move"),"aria-valuemin":0,"aria-valuemax":o},s),this.slider.addEventListener("click",d=>{let p=d.target instanceof SVGElement?d.target.dataset.ply:void 0,{left:h,width:c}=s.getBoundingClientRect(),m=Number(p??Math.round((d.clientX-h)/c*o));r(this.line[Math.max(0,Math.min(m,o))])}),this.element=l("div",{class:"evaluation"},this.slider,this.value,oe(t,t.root,1)&&g({},i,e.tr("Next mistake")))}static hasEvaluations(e){return x(e.root.replies[0]).some(t=>e.notes(t).eval!==void 0)}show(e,t){let r=Ze(e);for(let o of["x1","x2"])this.cursor.setAttribute(o,this.xOf(r));this.cursor.classList.toggle("aside",r!==e);let i=ke(this.translator,this.tree,e);y(this.value,i),this.slider.setAttribute("aria-valuenow",String(r.ply)),this.slider.setAttribute("aria-valuetext",i?`${t}, ${i}`:t)}xOf(e){return`${100*e.ply/(this.line.length-1)}%`}yPercentOf(e){let t=et(this.tree,e);return t===void 0?void 0:Math.round(10*(50-Nt*t))/10}curves(){let e=this.line.map(o=>this.yPercentOf(o)),[t,r]=["",""];e.forEach((o,s)=>{if(o===void 0)return;let d=e[s-1]===void 0;t+=d?`M${s} ${o}h0`:`L${s} ${o}`,r+=`${d?`M${s} 50`:""}L${s} ${o}${e[s+1]===void 0?"V50z":""}`});let i=(o,s,d,p)=>u("svg",{class:o,y:`${s}%`,height:`${d}%`,viewBox:`0 ${s} ${e.length-1} ${d}`,preserveAspectRatio:"none"},u("path",{d:p}));return[i("red-leads",0,50,r),i("black-leads",50,50,r),u("line",{class:"level",x2:"100%",y1:"50%",y2:"50%"}),i("curve",0,100,t)]}marks(){let e=u("g");for(let t of this.line){let r=Qe(this.tree,t);if(!r)continue;let[i,o]=[this.xOf(t),`${this.yPercentOf(t)??50}%`],s=`${this.tree.moveNumberLabel(t)} ${this.tree.notes(t).glyphs??""}`;e.append(u("circle",{class:r.kind,cx:i,cy:o,r:r.radius,"data-ply":t.ply},u("title",{},s)))}return e}};var St=1500,Lt=4e3,j=600,At=8,Rt=new Map([["!","good"],["!!","good"],["?","poor"],["??","poor"],["?!","doubtful"]]),se=class{constructor(e,t,r,i){a(this,"translator",e);a(this,"tree",t);a(this,"go",r);a(this,"onlyCurrentLine",i);a(this,"element");a(this,"buttons",new Map);a(this,"subtreeSizes");a(this,"unfolded",new Set);a(this,"path",[]);a(this,"notation");a(this,"current");this.element=l("div",{class:"moves",role:"group","aria-label":e.tr("Moves")});let o=new Uint32Array(t.nodes.length).fill(1);for(let{number:s,parent:d}of[...t.nodes].reverse())d&&(o[d.number]=(o[d.number]??0)+(o[s]??0));this.subtreeSizes=o}show(e,t){let r=this.element.matches(":focus-within"),i=e.parent?e:e.replies[0];if(t!==this.notation||i&&!this.buttons.has(i)){this.notation=t,this.path=O(e),this.buttons.size>Lt&&(this.unfolded=new Set);for(let o of this.path.filter(F))this.unfolded.add(o);this.draw(t)}return this.current?.removeAttribute("aria-current"),this.current&&(this.current.tabIndex=-1),this.current=this.buttons.get(e)??this.buttons.values().next().value,this.current?(this.current.tabIndex=0,e.parent===void 0?(this.element.scrollTop=0,!1):(this.current.setAttribute("aria-current","step"),this.scrollToCurrentMove(),r&&this.current.focus({preventScroll:!0}),r)):!1}scrollToCurrentMove(){let e=this.current;if(!e?.hasAttribute("aria-current"))return;let t=e;for(;t.nextElementSibling?.classList.contains("remark");)t=t.nextElementSibling;B(this.element,e,t)}draw(e){let{tree:t}=this,r=document.createDocumentFragment();this.buttons.clear(),r.append(...this.remarks(t.root,e,"p"));let i=this.onlyCurrentLine?[...this.path,...x((this.path[this.path.length-1]??t.root).replies[0])]:x(t.root.replies[0]),{nodes:o,earlier:s,later:d}=this.partToDraw(i);s&&r.append(s);let p=!1;for(let c of o){let{before:m}=t.notes(c),{number:f,side:v}=t.turn(c);m&&r.append(l("p",{class:"comment"},m)),(v==="red"||!p||m)&&(r.append(l("span",{class:"number","aria-hidden":"true"},String(f))),v==="black"&&r.append(l("span",{class:"gap","aria-hidden":"true"},"…")));let E=this.moveButton(c,e,"");r.append(E,...this.remarks(c,e,"p")),this.onlyCurrentLine||this.drawVariations(r,c,e,0),p=r.lastChild===E}d&&r.append(d),t.game.result!=="*"&&r.append(l("p",{class:"result"},q(this.translator,t.game.result)));let{scrollTop:h}=this.element;this.element.replaceChildren(r),this.element.scrollTop=h}drawVariations(e,t,r,i){let o=s=>{let d=l("p",{class:s});return d.style.setProperty("--depth",String(Math.min(i,At))),e.appendChild(d)};for(let s of t.parent?.replies.slice(1)??[]){let d=o("variation begins"),p=this.subtreeSizes[s.number]??0;if(this.tree.nodes.length>St&&p>1&&!this.unfolded.has(s)){let f=`${this.tree.moveNumberLabel(s)} ${this.tree.text(s,r)}`,v=l("small",{},this.translator.trn("{count} ply","{count} plies",p));d.append(g({class:"move folded",tabindex:-1},()=>this.go(s),f,v));continue}let{nodes:h,earlier:c,later:m}=this.partToDraw(x(s));c&&d.append(c);for(let f of h){e.lastChild!==d&&(d=o("variation"));let{before:v}=this.tree.notes(f);v&&d.append(l("span",{class:"comment"},v));let E=this.tree.turn(f).side==="red"||!(d.lastChild instanceof HTMLButtonElement);d.append(this.moveButton(f,r,E?this.tree.moveNumberLabel(f):""),...this.remarks(f,r,"span")),f!==s&&this.drawVariations(e,f,r,i+1)}m&&d.append(m)}}partToDraw(e){if(e.length<=j)return{nodes:e};let t=e.filter(o=>this.path[o.ply-1]===o).length,r=Math.max(0,Math.min(t-j/2,e.length-j)),i=o=>o&&g({class:"more",tabindex:-1},()=>this.go(o),this.translator.tr("More…"));return{nodes:e.slice(r,r+j),earlier:i(e[r-1]),later:i(e[r+j])}}moveButton(e,t,r){let i=this.tree.text(e,t),{glyphs:o,eval:s}=this.tree.notes(e),d=o?.split(" ")[0]??"",p=S(e)?"bad":Rt.get(d)??"",h=g({class:`move ${p}`,tabindex:-1,"aria-label":`${this.tree.moveNumberLabel(e)} ${i}`},()=>this.go(e),r!==""&&l("small",{},r),i,s&&l("small",{class:"eval"},s));return h.classList.toggle("commented",!this.onlyCurrentLine&&this.tree.hasComment(e)),this.buttons.set(e,h),h}remarks(e,t,r){if(this.onlyCurrentLine)return[];let{comment:i,ruling:o,unplayed:s}=this.tree.notes(e),d={comment:i,ruling:w(o,t),unplayed:s&&this.translator.tr("Not played: {moves}",{moves:w(s,t)})};return Object.entries(d).flatMap(([p,h])=>h?l(r,{class:`remark ${p}`},h):[])}};var ae=class{constructor(e,t){a(this,"tree",e);a(this,"isTallied",t);a(this,"faults",l("div",{class:"faults"}));a(this,"branches",l("div",{class:"branches chips"}));a(this,"caption",l("p",{class:"caption","aria-hidden":"true"}));a(this,"element",l("div",{class:"notes"},this.caption,this.faults,this.branches));t&&(this.branches.className="branches tallies");let r=e.nodes.some(i=>e.hasComment(i)||i.replies.length>1);this.element.classList.toggle("roomy",r&&!t),this.element.addEventListener("scroll",()=>this.updateScrollHint())}show(e,t,r,i){let{before:o,comment:s,ruling:d}=this.tree.notes(e),p=!this.isTallied&&this.tree.hasComment(e);y(this.caption,l("b",p?{class:"commented"}:{},r),i&&`${i} `,[o,s,w(d,t)].filter(Boolean).join(`
`)),this.caption.hidden=S(e),this.element.classList.toggle("explaining",this.faults.querySelector(".card")!==null),this.element.scrollTop=0,this.updateScrollHint()}updateScrollHint(){let{scrollTop:e,scrollHeight:t,clientHeight:r}=this.element;this.element.classList.toggle("cut",t-e-r>2)}};var Ct=1200,Pt=30,Bt=6,le=class{constructor(e,t){a(this,"options",t);a(this,"element");a(this,"translator");a(this,"preferences");a(this,"tree");a(this,"tallied");a(this,"board");a(this,"moves");a(this,"graph");a(this,"players",{top:l("p"),bottom:l("p")});a(this,"notes");a(this,"announcement",l("p",{class:"unseen",role:"status"}));a(this,"buttons");a(this,"node");a(this,"chosenReply",0);a(this,"autoplayTimer");let{translator:r}=t;this.translator=r,this.preferences=t.preferences,this.tree=new Q(e),this.node=this.tree.root,this.tallied=te(e),this.notes=new ae(this.tree,this.tallied),this.board=new ie(r),this.moves=new se(r,this.tree,p=>this.go(p),this.tallied),z.hasEvaluations(this.tree)&&(this.graph=new z(r,this.tree,p=>this.go(p),()=>this.goToMistake(1))),this.buttons={first:T("first",r.tr("Start"),()=>this.go(this.tree.root)),previous:T("previous",r.tr("Previous move"),()=>this.back()),next:T("next",r.tr("Next move"),()=>this.forward()),last:T("last",r.tr("End of the line"),()=>this.go(x(this.node).pop())),play:T("play",r.tr("Play by itself"),()=>this.toggleAutoplay()),flip:T("flip",r.tr("Flip the board"),()=>this.changePreferences({flip:!this.preferences.flip}))},this.handleTapsAndSwipes();let i=re(e),{header:o,about:s}=Xe(r,e,!this.tallied),d;i?d=[o,Ue(r,i)]:e.start===null&&(d=[o,s,this.notes.faults,this.tree.nodes.length>1&&this.moves.element]),this.element=d?l("article",{class:"boardless"},...d,this.announcement):l("article",{class:this.tallied?"game tallied":"game"},o,l("div",{class:"stage"},this.players.top,this.board.element,this.players.bottom),l("div",{class:"controls"},...Object.values(this.buttons)),this.notes.element,this.graph?.element,s,this.moves.element,this.toolbar(),this.announcement)}get address(){return ge(this.node)}get notation(){return this.preferences.notation??this.tree.game.notation}open(e){let{root:t,nodes:r}=this.tree,i=()=>r.find(o=>this.tree.notes(o).match);this.go(e?He(t,e):i()??Ve(this.tree))}close(){this.stopAutoplay()}scrollToCurrentMove(){this.moves.scrollToCurrentMove(),this.notes.updateScrollHint()}handleKey(e){if(!this.board.element.isConnected)return!1;let t=this.node.replies.length,r=o=>{this.chosenReply=(this.chosenReply+o+t)%t,this.draw();let s=this.node.replies[this.chosenReply];s&&(this.announcement.textContent=this.tree.text(s,this.notation))},i={ArrowLeft:()=>this.back(),ArrowRight:()=>this.forward(),Home:()=>this.buttons.first.click(),End:()=>this.buttons.last.click(),f:()=>this.buttons.flip.click(),F:()=>this.buttons.flip.click(),...this.variationStart()&&{Escape:()=>this.leaveVariation()},...oe(this.tree,this.node,1)&&{m:()=>this.goToMistake(1),M:()=>this.goToMistake(-1)},...t>1&&{ArrowUp:()=>r(-1),ArrowDown:()=>r(1)}};return i[e]?.(),e in i}appearance(){return{...this.preferences,notation:this.notation}}changePreferences(e){Object.assign(this.preferences,e),this.draw()}back(){this.go(this.node.parent)}forward(){this.go(this.node.replies[this.chosenReply])}goToMistake(e){this.go(oe(this.tree,this.node,e))}variationStart(){return O(this.node).filter(F).pop()}leaveVariation(){this.go(this.variationStart()?.parent)}go(e,t=!1){if((!t||!e)&&this.stopAutoplay(),!e)return;let r=e.parent===this.node?P(e):void 0,i=this.node.parent===e?P(this.node):void 0;i&&(r={from:i.to,to:i.from}),this.chosenReply=0,this.node=e,this.draw(r),this.options.links?.follow(ge(e))}toggleAutoplay(){if(this.autoplayTimer!==void 0){this.stopAutoplay();return}let e=()=>this.go(this.node.replies[this.chosenReply],!0);this.autoplayTimer=window.setInterval(e,Ct),this.drawAutoplayButton(),e()}stopAutoplay(){clearInterval(this.autoplayTimer),this.autoplayTimer=void 0,this.drawAutoplayButton()}drawAutoplayButton(){let e=this.autoplayTimer!==void 0;this.buttons.play.getAttribute("aria-pressed")!==String(e)&&(this.buttons.play.setAttribute("aria-pressed",String(e)),y(this.buttons.play,I(e?"pause":"play")))}handleTapsAndSwipes(){let e=this.board.element,t;e.addEventListener("pointerdown",r=>t=r.button===0?r.clientX:void 0),e.addEventListener("pointerup",r=>{if(t===void 0)return;let i=r.clientX-t;t=void 0;let{left:o,width:s}=e.getBoundingClientRect();(Math.abs(i)<Pt?r.clientX>o+s/2:i<0)?this.forward():this.back()})}draw(e){let{tree:t,node:r,translator:i}=this,o=this.appearance(),s=t.positionAt(r),d=S(r)?r.parent??r:r,p=d.spelling?.endsWith(" +")??!1,h=ve(t,r),c=!r.replies[0]?.spelling&&!this.variationStart(),m=h.filter(b=>b.step!==void 0||c),f=r.replies.length>1?r.replies:[],v=f[this.chosenReply];this.board.show({position:s,check:p,lastMove:P(d),marks:m.flatMap(b=>Ge(b,o.notation)),branches:f.filter((b,mt)=>mt<Bt||b===v).flatMap(b=>P(b)??[]),chosen:v&&P(v)},o,e);let E=o.flip?"black":"red";this.drawPlayer(this.players.bottom,E,s.side),this.drawPlayer(this.players.top,fe(E),s.side),this.element.querySelector(".to-copy")?.remove();for(let b of["first","previous"])this.buttons[b].setAttribute("aria-disabled",String(!r.parent));for(let b of["next","last"])this.buttons[b].setAttribute("aria-disabled",String(r.replies.length===0));let he=this.notes.element.matches(":focus-within");y(this.notes.faults,...De(i,t,r,o.notation,b=>this.go(b),this.options.choose)),this.notes.faults.scrollTop=0,this.drawBranches(o.notation),he&&this.buttons.next.focus({preventScroll:!0});let lt=this.moves.show(r,o.notation),{before:dt,comment:ct,ruling:pt}=t.notes(r),me=r.parent?`${t.moveNumberLabel(r)} ${t.text(r,o.notation)}`:i.tr("Start");this.graph?.show(r,me);let Ne=ke(i,t,r);this.notes.show(r,o.notation,me,this.graph?void 0:Ne);let ht=[dt,!lt&&me,p&&d===r&&i.tr("Check"),Ne,...h.filter(b=>b.step!==void 0).map(b=>w(b.message,o.notation)),ct,w(pt,o.notation),f.length>0&&i.tr("{count} ways to go on",{count:f.length})];this.announcement.textContent=ht.filter(Boolean).join("; ")}drawBranches(e){let{tree:t,tallied:r}=this,o=(r||this.node.replies.length>1?this.node.replies:[]).map((d,p)=>{let h=`${t.moveNumberLabel(d)} ${t.text(d,e)}`,c=()=>this.go(d);if(r)return qe(t,d,h,p===this.chosenReply,c);let m=g({class:p===this.chosenReply?"chip chosen":"chip"},c,h);return m.classList.toggle("commented",t.hasComment(d)),m});y(this.notes.branches,...o,!r&&this.variationStart()&&g({class:"chip leave"},()=>this.leaveVariation(),this.translator.tr("Leave the variation")));let s=o[this.chosenReply];s&&B(this.notes.branches,s)}drawPlayer(e,t,r){let{tags:i}=this.tree.game,[o,s]=t==="red"?[i.Red,i.RedTeam]:[i.Black,i.BlackTeam],p=t===r&&!this.node.parent&&!!this.tree.game.start?Ce(this.translator,t):this.translator.tr("to move");e.className=`player ${t}`,y(e,l("b",{},M(o)??Re(this.translator,t)),M(s)&&l("span",{},s),t===r&&l("em",{},p))}toolbar(){let{translator:e}=this,t=G(e.tr("Notation"),Be(e),s=>this.changePreferences({notation:s}));t.value=this.notation;let r={"chinese-simplified":"帅 马",chinese:"帥 傌",western:"K H"},i=G(e.tr("Pieces"),r,s=>this.changePreferences({style:s}));i.value=this.preferences.style;let{links:o}=this.options;return l("div",{class:"tools"},t,i,xe(e,e.tr("Copy FEN"),()=>this.tree.positionAt(this.node).fen()),o&&xe(e,e.tr("Copy link"),()=>o.current()))}};function Te(){return history.state?.layers??[]}var de=class{constructor(e,t,r){a(this,"name",e);a(this,"show",t);a(this,"isClosing",!1);addEventListener("popstate",()=>this.follow(),{signal:r})}follow(){this.isClosing=!1,this.show(Te().includes(this.name))}open(){let e=Te();e.includes(this.name)||history.pushState({...history.state,layers:[...e,this.name]},""),this.follow()}close(){this.isClosing||Te().slice(-1)[0]!==this.name||(this.isClosing=!0,history.back())}};var tt=`/*
 * A site may set --xiangqi-height to the height that the viewer should keep within on a wide screen.
 * Sizes that must hold are in px or em, as a site may have any root font size.
 */
:host {
  display: block;
  min-width: 0;
}
:host([hidden]) {
  display: none;
}
/*
 * A size container has no width of its own, so this element gives it one in a flex row or a dialog.
 */
.natural-width {
  display: block;
  max-width: 100%;
}
.measured {
  container: viewer / inline-size;
}
.viewer {
  /* viewer.ts sets --above to the height that is taken above the game. */
  --screen: calc(100svh - var(--above, 0px) - 14px);
  --height: max(400px, var(--screen));
  --control: 0px;
  --paper: #f6f2ea;
  --panel: #fffdf9;
  --inset: #f5f0e6;
  --ink: #26211b;
  --faint: #6a6155;
  --line: #e0d7c7;
  --accent: #1b62a6;
  --on-accent: #fff;
  --hover: #1b62a61c;
  --error: #b3261e;
  --warning: #845400;
  --good: #1c7334;
  --red-leads: #cf2a2259;
  --black-leads: #211d1980;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem 1.25rem;
  outline: 0;
  color: var(--ink);
  color-scheme: light dark;
  font:
    max(1rem, 16px) / 1.45 system-ui,
    sans-serif;
  text-align: start;
}
/*
 * A viewer embedded in another site. That site may be light or dark, whatever the system's theme
 * is.
 */
.guest {
  --screen: calc(100svh - var(--above, 0px) - 30px);
  --height: var(--xiangqi-height, min(736px, 92vh));
  padding: 8px;
  border-radius: 12px;
  background: var(--paper);
  letter-spacing: normal;
  text-shadow: none;
  text-transform: none;
  white-space: normal;
}
@media (pointer: coarse), (max-width: 640px), (max-height: 512px) {
  .viewer {
    --control: 44px;
  }
}
@media screen and (prefers-color-scheme: dark) {
  .viewer {
    --paper: #1b1917;
    --panel: #272420;
    --inset: #201e1b;
    --ink: #e9e3d8;
    --faint: #aaa093;
    --line: #403a33;
    --accent: #82b8ef;
    --on-accent: #10202f;
    --hover: #82b8ef26;
    --error: #ff958a;
    --warning: #f0c060;
    --good: #7fd092;
    --red-leads: #e5483d80;
    --black-leads: #8d8f9673;
  }
  .wood {
    filter: brightness(0.86);
  }
}
* {
  box-sizing: border-box;
}
[hidden],
.faults:empty,
.about:empty,
.chips:empty {
  display: none !important;
}
p,
h2,
dl,
dd {
  margin: 0;
}
button,
select,
input,
textarea {
  min-height: var(--control);
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  touch-action: manipulation;
}
:focus-visible:not(.viewer) {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
@media (hover: hover) {
  button:hover {
    background: var(--hover);
  }
}
[aria-disabled="true"] .icon,
[aria-busy] {
  opacity: 0.35;
}
[aria-busy] {
  transition: opacity 0s 0.2s;
}
.icon {
  width: 24px;
  height: 24px;
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.unseen {
  position: absolute;
  overflow: hidden;
  width: 1px;
  height: 1px;
  clip-path: inset(50%);
}
.list,
.moves,
.controls,
.evaluation,
.tallies,
.bar,
.tools > * {
  border: 1px solid var(--line);
  border-radius: 0.6rem;
  background: var(--panel);
}

/* The board. */
.board {
  display: block;
  width: 100%;
  border-radius: 0.7rem;
  box-shadow: 0 2px 10px #0003;
  font-family: "Kaiti SC", STKaiti, KaiTi, DFKai-SB, "Noto Serif CJK SC", "Songti SC", serif;
  text-anchor: middle;
  touch-action: pan-y pinch-zoom;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}
.grid,
.frame {
  fill: none;
  stroke: #6d4a21;
  stroke-width: 1.3;
}
.frame {
  stroke-width: 2.6;
}
.river,
.label {
  fill: #6d4a21;
}
.label,
.western text {
  font-family: system-ui, sans-serif;
}
.piece {
  color: #211d19;
  font-weight: bold;
}
.piece.red {
  color: #bd1f1a;
}
.piece text {
  fill: currentColor;
}
.shadow {
  fill: #3d240c66;
}
.disc {
  stroke: #a9824a;
}
.ring {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.3;
}
/*
 * Western letters are the same for both sides, so Black's discs are filled: colour alone must not
 * be the only difference.
 */
.western.black .ring {
  fill: currentColor;
}
.western.black text {
  fill: #fbf0d5;
}
.from,
.to {
  fill: #1b62a655;
  stroke: #1b62a6;
  stroke-width: 2.5;
}
.check {
  fill: #e5261b;
  stroke: #e5261b66;
  stroke-width: 9;
}
.fault {
  fill: #e5261b26;
  stroke: #d9160b;
  stroke-width: 4.5;
  stroke-dasharray: 9 4;
}
.name {
  fill: #b3120a;
  stroke: #fffdf5;
  stroke-width: 6;
  stroke-linejoin: round;
  paint-order: stroke;
  font-family: system-ui, sans-serif;
  font-weight: bold;
}
.branch {
  fill: #4b5563;
  opacity: 0.5;
}
.branch.chosen {
  fill: #1b62a6;
  opacity: 0.85;
}
.player {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  height: 26px;
  padding: 0 0.25rem;
  white-space: nowrap;
}
.player::before {
  content: "";
  flex: none;
  width: 0.85rem;
  height: 0.85rem;
  border: 1px solid var(--faint);
  border-radius: 50%;
  background: #211d19;
}
.player.red::before {
  border-color: transparent;
  background: #cf2a22;
}
.player b,
.player span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.player span,
.player em {
  color: var(--faint);
  font-size: 0.85em;
  font-style: normal;
}
.player em {
  margin-left: auto;
}

/* The layout of a game on a phone. The rules for wider screens, further down, override it. */
.place {
  container: place / inline-size;
}
.game,
.boardless {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  max-width: 544px;
  margin: 0 auto;
}
.boardless:has(.openings) {
  max-width: 800px;
}
/* The title, the players, the controls and three lines of notes take 234px of the first screen. */
.stage {
  align-self: center;
  width: min(100%, max(190px, (var(--screen) - 234px) * 0.865));
}
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 0.75rem;
  overflow-wrap: anywhere;
}
h2 {
  font-size: 1.15em;
}
.game h2 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.score {
  padding: 0 0.6rem;
  border-radius: 1rem;
  background: var(--line);
  font-size: 0.85em;
  font-weight: 600;
}
.about {
  overflow-wrap: anywhere;
  color: var(--faint);
  font-size: 0.85em;
}
summary {
  overflow: hidden;
  line-height: max(1.45em, var(--control));
  cursor: pointer;
  text-overflow: ellipsis;
  white-space: nowrap;
}
dl {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 0.1rem 0.75rem;
  padding: 0.4rem 0;
}
dd {
  color: var(--ink);
  white-space: pre-line;
}
.controls,
.bar {
  display: flex;
  overflow: hidden;
}
.controls button,
.bar button {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: 0.5rem;
  height: 44px;
}
.controls .previous,
.controls .next {
  flex: 1.7;
}
.controls .play {
  border-left: 1px solid var(--line);
}
.tools,
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  font-size: 0.875em;
}
.tools > * {
  flex: auto;
  min-width: 0;
  height: max(36px, var(--control));
  padding: 0 0.5rem;
}
.tools select:first-child {
  width: 6.5rem;
}
.tools textarea {
  flex-basis: 100%;
}
.notes {
  display: flex;
  flex-direction: column;
  gap: 6px;
}
.notes > * {
  flex: none;
}
/*
 * Notes with comments or branches take the height that the board leaves free on the first screen.
 */
.roomy {
  --notes: clamp(86px, var(--screen) - 148px - min(100cqw, 544px) / 0.865, 220px);
  overflow: auto;
  height: var(--notes);
}
.roomy.explaining {
  height: auto;
  min-height: var(--notes);
}
.cut::after {
  content: "▼";
  position: sticky;
  bottom: 0;
  flex: none;
  height: 24px;
  margin-top: -30px;
  background: linear-gradient(transparent, var(--paper) 70%);
  color: var(--accent);
  font-size: 12px;
  line-height: 32px;
  text-align: center;
  pointer-events: none;
  overflow: hidden;
}
.caption {
  padding: 0 0.25rem;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.caption b {
  margin-right: 0.5em;
}
/* A small speech bubble marks a move that has a comment. */
.commented::after {
  content: "";
  display: inline-block;
  width: 0.75em;
  height: 0.7em;
  margin-left: 0.3em;
  background: currentColor;
  clip-path: polygon(0 0, 100% 0, 100% 70%, 50% 70%, 20% 100%, 20% 70%, 0 70%);
  opacity: 0.55;
}
.choices {
  align-items: center;
}
.chip {
  padding: 0.3rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: var(--panel);
}
.chip.chosen {
  border-color: var(--accent);
  color: var(--accent);
  font-weight: 600;
}
.chip.leave {
  margin-left: auto;
  color: var(--faint);
}

/* The statistics of \`xiangqi stats\`: a tree of moves with counts of games and scores. */
.tallied .caption {
  min-height: 2.9em;
  font-size: 0.925em;
}
.tallies {
  overflow: auto;
  max-height: 240px;
}
.tally {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) 25%;
  align-items: center;
  gap: 0 0.75rem;
  width: 100%;
  padding: 0.3rem 0.75rem;
  border-bottom: 1px solid var(--line);
  text-align: end;
}
.tally.chosen {
  box-shadow: inset 3px 0 var(--accent);
}
.tally b {
  font-weight: 600;
}
.tally small {
  grid-column: 1 / -1;
  color: var(--faint);
  overflow-wrap: anywhere;
  text-align: start;
}
.shares {
  display: flex;
  overflow: hidden;
  height: 0.6rem;
  border-radius: 0.15rem;
}
.shares :nth-child(1) {
  background: var(--good);
}
.shares :nth-child(2) {
  background: var(--line);
}
.shares :nth-child(3) {
  background: var(--error);
}

.openings {
  border-collapse: collapse;
  background: var(--panel);
  font-size: 0.875em;
}
.openings :is(th, td) {
  padding: 0.35em 0.4em;
  border: 1px solid var(--line);
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.openings thead {
  word-break: keep-all;
  background: var(--inset);
}
.openings tbody th {
  font-weight: normal;
  overflow-wrap: anywhere;
  text-align: start;
}
.openings small {
  display: block;
  color: var(--faint);
  white-space: nowrap;
}

/* On a phone an opening's name has a line of its own. */
@container place (max-width: 480px) {
  .openings tr {
    display: flex;
    flex-wrap: wrap;
    border: 1px solid var(--line);
  }
  .openings tr > :is(th, td) {
    flex: 1;
    border: 0;
  }
  .openings tr > th:first-child {
    flex-basis: 100%;
    padding-bottom: 0;
    font-weight: 600;
    text-align: start;
  }
}

/* The graph of evaluations. */
.evaluation {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  overflow: hidden;
  font-size: 0.875em;
}
.graph {
  grid-column: 1 / -1;
  height: 5rem;
  padding: 0 0.5rem;
  border-radius: 0.55rem 0.55rem 0 0;
  background: var(--inset);
  cursor: pointer;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.graph > svg,
.graph .curve {
  overflow: visible;
}
.graph > svg {
  display: block;
  width: 100%;
  height: 100%;
}
.red-leads {
  fill: var(--red-leads);
}
.black-leads {
  fill: var(--black-leads);
}
.curve path {
  fill: none;
  stroke: var(--ink);
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.level {
  stroke: var(--faint);
  stroke-width: 0.5;
}
.cursor {
  stroke: var(--accent);
  stroke-width: 2;
}
.cursor.aside {
  stroke-dasharray: 3 3;
}
.graph circle {
  stroke: var(--panel);
  stroke-width: 1.5;
}
.inaccuracy {
  fill: #d9a400;
}
.mistake {
  fill: #ec7211;
}
.blunder {
  fill: #e0190f;
}
.evaluation > :not(.graph) {
  padding: 0 0.75rem;
  line-height: max(36px, var(--control));
}
.evaluation button {
  color: var(--accent);
}

/* The cards and links that explain faults. */
.error {
  --tone: var(--error);
}
.warning,
.guess {
  --tone: var(--warning);
}
.repair {
  --tone: var(--good);
}
.chip:is(.error, .warning, .guess, .repair) {
  border-color: var(--tone);
  color: var(--tone);
}
.faults {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
}
.card {
  display: grid;
  gap: 0.25rem;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--line);
  border-left: 4px solid var(--tone);
  border-radius: 0.6rem;
  background: var(--panel);
  font-size: 0.925em;
  overflow-wrap: anywhere;
}
.card strong {
  color: var(--tone);
}
.card .advice {
  color: var(--good);
}
.card small,
.card code {
  color: var(--faint);
  font-size: 0.85em;
}
mark {
  background: none;
  color: var(--tone);
  font-weight: bold;
  text-decoration: underline wavy;
}

/* The list of moves. */
.moves {
  position: relative;
  display: grid;
  grid-template-columns: minmax(2.6rem, auto) minmax(0, 50fr) minmax(0, 50fr);
  align-content: start;
  overflow: hidden auto;
  max-height: 45vh;
  overflow-wrap: anywhere;
}
.moves > :is(.number, .gap) {
  display: grid;
  align-content: center;
}
.moves > .number {
  grid-column: 1;
  padding: 0.3rem 0.4rem;
  background: var(--inset);
  color: var(--faint);
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.moves > .move,
.gap {
  padding: 0.3rem 0.75rem;
  text-align: start;
}
.gap {
  color: var(--faint);
}
.moves > p,
.moves > .more {
  grid-column: 1 / -1;
  padding: 0.35rem 0.75rem;
  background: var(--inset);
  font-size: 0.925em;
}
.comment {
  white-space: pre-line;
}
.ruling,
.unplayed,
.variation .comment,
.move small {
  color: var(--faint);
}
.moves > .result {
  font-weight: 600;
  text-align: center;
}
.moves > .variation {
  position: relative;
  padding: 0.1rem 0.5rem 0.1rem calc(1.5rem + var(--depth) * 0.9rem);
}
.variation.begins::before {
  content: "";
  position: absolute;
  top: 0.3rem;
  width: 0.5rem;
  height: 0.65rem;
  margin-left: -0.65rem;
  border: solid var(--faint);
  border-width: 0 0 1px 1px;
}
.variation .move {
  padding: 0.15rem 0.25rem;
  border-radius: 0.3rem;
}
.variation span {
  margin: 0 0.25rem;
}
.move small {
  margin-right: 0.15rem;
}
.move .eval {
  margin: 0 0 0 0.2rem;
  font-size: 0.72em;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.moves > .move:has(.eval) {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  padding-right: 0.4rem;
}
.folded small {
  margin-left: 0.5rem;
  padding: 0 0.4rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
}
.move.good {
  color: var(--good);
}
.move.doubtful {
  color: var(--warning);
}
.move.poor,
.move.bad {
  color: var(--error);
}
.move.bad {
  text-decoration: underline wavy;
}
.moves .move[aria-current] {
  outline-color: var(--ink);
  background: var(--accent);
  color: var(--on-accent);
}
.moves .move.bad[aria-current] {
  background: var(--error);
}
.move[aria-current] small {
  color: inherit;
}
.more {
  padding: 0.5rem;
  color: var(--accent);
}

/* The list of games. */
.bar,
.list,
.listing .place {
  display: none;
}
.several .bar,
.listing .list {
  display: flex;
}
.bar .games {
  flex: 4;
}
.list {
  flex-direction: column;
  overflow: hidden;
  height: max(240px, var(--screen));
}
.list > input {
  flex: none;
  margin: 0.6rem 0.6rem 0;
  padding: 0.45rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--inset);
}
.list > p {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  padding: 0.4rem 0.6rem 0.4rem 0.75rem;
  color: var(--faint);
  font-size: 0.85em;
}
.list select {
  min-width: 0;
  height: max(28px, var(--control));
  padding: 0 0.3rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--inset);
  color: var(--ink);
}
.rows {
  position: relative;
  overflow: auto;
  overflow-anchor: none;
}
.rows > * {
  width: 100%;
}
.row {
  display: grid;
  grid-template-columns: minmax(1.6rem, auto) minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 0.5rem;
  padding: 0.45rem 0.7rem 0.45rem 0.5rem;
  border-top: 1px solid var(--line);
  font-size: 0.925em;
  text-align: start;
}
.row b,
.row small {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.row b {
  font-weight: 600;
}
/*
 * These titles wrap instead of being cut off, because the titles of statistics differ only at their
 * ends.
 */
.row:has(.tree-kind, .openings-kind) b,
.game.tallied h2 {
  white-space: normal;
}
.row small {
  grid-column: 2 / -1;
  color: var(--tone, var(--faint));
}
.row > span {
  color: var(--faint);
  font-size: 0.87em;
  text-align: end;
}
.row .file {
  display: flex;
  color: var(--faint);
}
.file span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.file :first-child {
  flex-shrink: 10000;
}
.kind {
  margin-right: 0.4em;
  padding: 0 0.45em;
  border-radius: 0.3em;
  background: var(--line);
  color: var(--ink);
}
.list:not(.mixed) .game-kind {
  display: none;
}
.problem-kind {
  background: var(--warning);
  color: var(--panel);
}
.openings-kind,
.tree-kind {
  background: var(--accent);
  color: var(--on-accent);
}
.row .outcome {
  color: var(--tone, var(--faint));
  font-weight: 600;
}
.row[aria-current] {
  background: var(--hover);
  box-shadow: inset 3px 0 var(--accent);
}

/*
 * On a wide screen the moves go beside the board, and on a still wider screen the list of games
 * too.
 */
@media (min-height: 513px) {
  @container place (min-width: 640px) {
    .game {
      display: grid;
      grid-template:
        "stage header" auto
        "stage about" auto
        "stage faults" auto
        "stage moves" minmax(112px, 1fr)
        "stage branches" auto
        "stage evaluation" auto
        "stage controls" auto
        "stage tools" auto
        / minmax(0, max(192px, (var(--height) - 52px) * 0.865)) clamp(272px, 40%, 432px);
      justify-content: center;
      gap: 0 1.25rem;
      max-width: none;
    }
    .stage {
      align-self: start;
      width: auto;
    }
    .notes {
      display: contents;
    }
    .caption,
    .cut::after {
      display: none;
    }
    .game h2 {
      display: -webkit-box;
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
    .game dl {
      overflow: auto;
      max-height: 192px;
    }
    .game .faults {
      grid-area: faults;
      overflow: auto;
      max-height: min(320px, var(--height) - 310px);
    }
    .game .moves {
      contain: size;
      max-height: none;
    }
    .branches {
      grid-area: branches;
      overflow: auto;
      max-height: 112px;
    }
    .tallied {
      grid-template-areas: "stage header" "stage about" "stage faults" "stage moves" "stage caption" "stage branches" "stage controls" "stage tools";
      grid-template-rows: auto auto auto 144px auto minmax(112px, 1fr) auto auto;
    }
    .tallied .caption {
      display: block;
      grid-area: caption;
    }
    .tallies {
      contain: size;
      max-height: none;
    }
    .game > :not(.stage, header, .about),
    .notes > * {
      margin-top: 0.5rem;
    }
  }
}
/* A phone on its side: the controls and the notes are beside the board, which stays in sight. */
@media (max-height: 512px) {
  .viewer {
    --beside: 0px;
    --stage: max(130px, (var(--screen) + var(--beside) - 36px) * 0.865);
  }
  /*
   * The bar that switches games goes beside the board too, which leaves the board the full height.
   */
  @container viewer (496px <= width < 1024px) {
    .several:not(.listing):has(.game) {
      --beside: 54px;
    }
    .several:not(.listing):has(.game) .bar {
      margin-left: calc(var(--stage) + 16px);
    }
  }
  @container place (min-width: 480px) {
    .game {
      display: grid;
      grid-template:
        "stage controls" "stage notes" "stage header" "stage about" "stage evaluation" "stage moves"
        "stage tools"
        / var(--stage) minmax(0, 1fr);
      gap: 6px 16px;
      max-width: none;
    }
    .stage {
      position: sticky;
      top: 0;
      align-self: start;
      width: auto;
      margin-top: calc(-1 * var(--beside));
    }
    .player {
      height: 20px;
      font-size: 0.875em;
    }
    .notes {
      grid-area: notes;
    }
    .roomy {
      --notes: max(72px, var(--screen) - 48px);
    }
  }
}
/* The grid area of each part of a game, for both the wide layout and the sideways-phone layout. */
.game header {
  grid-area: header;
}
.game .about {
  grid-area: about;
}
.stage {
  grid-area: stage;
}
.game .moves {
  grid-area: moves;
}
.evaluation {
  grid-area: evaluation;
}
.controls {
  grid-area: controls;
}
.tools {
  grid-area: tools;
}
@container viewer (min-width: 1024px) {
  .several {
    grid-template-columns: 304px minmax(0, 1fr);
  }
  .several .bar {
    display: none;
  }
  .several .list {
    display: flex;
    height: var(--height);
  }
  .several .place {
    display: block;
  }
}
`;var $t=350,ce=class{constructor(e,t,r){a(this,"host",e);a(this,"load",t);a(this,"options",r);a(this,"list");a(this,"current",-1);a(this,"frame");a(this,"gameArea",l("div",{class:"place"}));a(this,"navigationBar");a(this,"listLayer");a(this,"listButton");a(this,"preferences");a(this,"listeners",new AbortController);a(this,"view");a(this,"link","");a(this,"linkTimer");let{translator:i}=r,o=i.language==="zh"?"chinese-simplified":"chinese";this.preferences=r.state?.preferences??{flip:r.flip??!1,style:r.style??o,notation:r.notation},this.list=new ee(i,r.variants??"",h=>{this.requestList(!1),this.open(h)}),r.state&&(this.list.search=r.state.search),this.listButton=g({class:"games","aria-expanded":"false"},()=>this.requestList(!this.isListOpen())),this.navigationBar=l("div",{class:"bar"},T("previous",i.tr("Previous game"),()=>this.openAdjacentGame(-1)),this.listButton,T("next",i.tr("Next game"),()=>this.openAdjacentGame(1))),this.frame=l("div",{class:r.ownsPage?"viewer":"viewer guest",lang:i.language,tabindex:-1},this.navigationBar,this.list.element,this.gameArea),(e.shadowRoot??e.attachShadow({mode:"open"})).replaceChildren(l("style",{},tt),u("svg",{class:"natural-width",width:1100,height:0,"aria-hidden":"true"}),l("div",{class:"measured"},this.frame));let{signal:s}=this.listeners;(r.ownsPage?document:this.frame).addEventListener("keydown",h=>this.onKeyDown(h),{signal:s}),r.links&&addEventListener("hashchange",()=>{this.openLink()},{signal:s}),r.ownsPage&&(this.listLayer=new de("list",h=>this.showList(h),s));let p=new ResizeObserver(()=>requestAnimationFrame(()=>this.fitToScreen()));p.observe(r.ownsPage?document.body:this.frame),s.addEventListener("abort",()=>p.disconnect())}get state(){return{search:this.list.search,preferences:this.preferences,game:this.current,address:this.showsGame()?this.view?.address:void 0}}get notation(){return this.view?.notation??this.preferences.notation}add(e){this.list.add(e),this.frame.classList.toggle("several",this.list.entries.length>1),this.list.entries.length>1&&this.listLayer?.follow(),this.showCount()}openLink(){let e=new URLSearchParams(this.options.links?location.hash.slice(1):""),t=Number(e.get("game"))-1,r=e.has("ply")?{ply:Number(e.get("ply")),line:e.get("line")??""}:void 0;return t in this.list.entries?this.open(t,r):this.open(0)}async open(e,t){this.current=e,this.list.highlight(e),this.showCount();let{translator:r,ply:i}=this.options;this.gameArea.setAttribute("aria-busy","true");let o;try{o=await this.load(e)}catch(p){o=p instanceof Error?p:new Error(String(p))}if(e!==this.current)return;this.gameArea.removeAttribute("aria-busy");let s=this.gameArea.matches(":focus-within");if(this.view?.close(),o instanceof Error){this.view=void 0,y(this.gameArea,l("p",{class:"card error",role:"alert"},r.tr("This game could not be shown: {why}",{why:o.message})));return}let d={follow:p=>this.follow(p),current:()=>new URL(this.link,location.href).href};this.view=new le(o,{translator:r,preferences:this.preferences,choose:this.options.choose,...this.options.links&&{links:d}}),y(this.gameArea,this.view.element),this.fitToScreen(),this.view.open(t??(i===void 0?void 0:{ply:i,line:""})),s&&this.frame.focus({preventScroll:!0})}find(e){this.list.search={...this.list.search,query:e},this.navigationBar.offsetHeight>0&&this.requestList(!0)}showsGame(){return this.view!==void 0&&!this.gameArea.hasAttribute("aria-busy")}close(){this.listeners.signal.aborted||(this.current=-1,this.view?.close(),this.listeners.abort(),clearTimeout(this.linkTimer),this.host.shadowRoot?.replaceChildren(l("slot")))}openAdjacentGame(e){let t=this.list.neighbour(e);return t!==void 0&&this.open(t),t!==void 0}fitToScreen(){let e=this.options.ownsPage?this.frame.getBoundingClientRect().top+scrollY:0;this.frame.style.setProperty("--above",`${Math.ceil(e+this.navigationBar.offsetHeight)}px`),this.view?.scrollToCurrentMove()}showCount(){let{translator:e}=this.options,t=this.list.gameNumbers[this.current]??0,r=this.list.counts.all.games,i=t>0?e.tr("Game {number} of {count}",{number:t,count:r}):e.trn("{count} game","{count} games",r);y(this.listButton,I("list"),i)}isListOpen(){return this.frame.classList.contains("listing")}requestList(e){this.listLayer?e?(this.writeLink(),this.listLayer.open()):this.listLayer.close():this.showList(e)}showList(e){this.isListOpen()!==e&&(this.frame.classList.toggle("listing",e),this.listButton.setAttribute("aria-expanded",String(e)),e?this.list.highlight(this.current):this.listButton.focus({preventScroll:!0}),this.fitToScreen(),this.writeLink())}follow({ply:e,line:t}){this.link=`#game=${this.current+1}&ply=${e}${t&&"&line="+t}`,clearTimeout(this.linkTimer),this.linkTimer=window.setTimeout(()=>this.writeLink(),$t)}writeLink(){this.link&&!this.isListOpen()&&history.replaceState(history.state,"",this.link)}onKeyDown(e){let[t]=e.composedPath(),r=t instanceof Element&&t.matches("input, select, textarea, dialog, dialog *"),i=this.frame.getClientRects().length===0;r||i||e.altKey||e.ctrlKey||e.metaKey||this.handleKey(e.key)&&(e.preventDefault(),e.stopPropagation())}handleKey(e){return e==="["||e==="]"?this.openAdjacentGame(e==="]"?1:-1):this.gameArea.getClientRects().length>0?this.view?.handleKey(e)??!1:(e==="Escape"&&this.requestList(!1),e==="Escape")}};function Ht(n){return re(n)?"openings":te(n)?"tree":Fe(n.tags)}function It(n){let e=Ht(n),t=be(n);return{kind:e,file:n.file,tags:e==="tree"?n.tags:W(n),result:n.result,severities:t.map(r=>r.severity),message:t[0]&&w(t[0].message,n.notation)}}var rt=new WeakMap;function nt(n,e,t){let r=o=>{let s=e[o];if(!s)throw new Error(t.translator.tr("there are no games"));return s};rt.get(n)?.close();let i=new ce(n,r,t);return rt.set(n,i),i.add(e.map(It)),i.openLink(),i}var pe=class{constructor(e,t){a(this,"language",e);a(this,"words",t);a(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,i)=>{let o=t[i]??"";return i==="count"?this.numbers.format(Number(o)):String(o)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function Me(n){return`xiangqi ${n} ${location.pathname}`}function it(n,e="sessionStorage"){try{return JSON.parse(window[e].getItem(Me(n))??"null")??void 0}catch{return}}function ot(n,e,t="sessionStorage"){try{return window[t].removeItem(Me(n)),e!==void 0&&window[t].setItem(Me(n),JSON.stringify(e)),!0}catch{return!1}}function st(n){addEventListener("pagehide",n),document.addEventListener("visibilitychange",n)}function at(n){return Array.from(document.querySelectorAll(`script.${n}`),e=>JSON.parse(e.textContent))}function Gt(){let[n]=at("settings");if(!n)return!1;let e=n.spellings.map(s=>s.map(d=>n.pieces[d]).join(" ")),t=at("game").map(s=>({...s,spellings:e,opening:n.openings[s.opening??-1]})),r=l("div"),i=l("main",{id:"viewer"},l("h1",{},document.title),r);i.classList.toggle("titled",n.titled),document.body.append(i);let o=nt(r,t,{translator:new pe(document.documentElement.lang,n.words),style:n.style,flip:n.flip,notation:n.notation??void 0,ply:n.ply??void 0,variants:n.variants??void 0,ownsPage:!0,links:!0,state:it("viewer")});return st(()=>ot("viewer",o.state)),!0}document.documentElement.classList.add("viewing");document.addEventListener("DOMContentLoaded",()=>{let n=!1;try{n=Gt()}finally{document.documentElement.classList.toggle("viewing",n)}});})();
