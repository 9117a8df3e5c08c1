// Made by tools/web/build-viewer.
"use strict";(()=>{var yt=Object.defineProperty;var wt=(i,e,t)=>e in i?yt(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var l=(i,e,t)=>wt(i,typeof e!="symbol"?e+"":e,t);function b(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function Ce(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return b(i,...t),i}function a(i,e={},...t){return Ce(document.createElement(i),e,t)}function g(i,e={},...t){return Ce(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function f(i,e,...t){let r=a("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var xt={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16",back:"M20 12H4M10 6l-6 6 6 6",remove:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",settings:"M4 7h16M4 17h16M9 4v6M15 14v6"};function V(i){return g("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},g("path",{d:xt[i]}))}function N(i,e,t){return f({class:i,title:e,"aria-label":e},t,V(i))}function A(i,e,t){let r=Object.entries(e).map(([o,s])=>a("option",{value:o},s)),n=a("select",{title:i,"aria-label":i},...r);return n.addEventListener("change",()=>t(n.value)),n}function R(i,e,t=e){let r=i.getBoundingClientRect().top+i.clientTop,n=e.getBoundingClientRect().top-r,o=t.getBoundingClientRect().bottom-r;if(n>=0&&o<=i.clientHeight)return;let s=Math.max(0,i.clientHeight-(o-n));i.scrollTop+=n-s/4}function ve(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function Be(i){document.documentElement.classList.add("viewing"),document.addEventListener("DOMContentLoaded",()=>{let e=!1;try{e=i()}finally{document.documentElement.classList.toggle("viewing",e)}})}var be=["chinese","chinese-traditional","wxf","iccs","uci","uci1","san","vietnamese"];function y(i,e){return(typeof i=="object"?i[be.indexOf(e)]:i)??""}var K=-1,U=-2,Re=-3,X=["error","guess","repair","warning"];function O({tags:i,opening:e}){return{...i,...e}}function J(i,e){return e==="red"?i.tr("Red"):i.tr("Black")}function Y(i,e){return e==="red"?i.tr("Red to move"):i.tr("Black to move")}function Oe(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function $(i,e){return{"1-0":i.tr("Red wins"),"0-1":i.tr("Black wins"),"1/2-1/2":i.tr("Draw"),"*":""}[e]}function D(i,e){return{error:i.tr("Error"),warning:i.tr("Warning"),repair:i.tr("Repaired"),guess:i.tr("Guessed")}[e]}function $e(i){return{chinese:"马二进三","chinese-traditional":"馬二進三",wxf:"H2+3 (WXF)",iccs:"H0-G2 (ICCS)",uci:"h0g2 (UCI)",uci1:"h1g3 (UCI 1–10)",san:"Hg3 (SAN)",vietnamese:`M2.3 (${i.tr("Vietnamese")})`}}function He(i,e){return new Map([["Title",i.tr("Title")],["Event",i.tr("Event")],["Round",i.tr("Round")],["Date",i.tr("Date")],["Site",i.tr("Site")],["Red",i.tr("Red")],["Black",i.tr("Black")],["RedTeam",i.tr("Red's team")],["BlackTeam",i.tr("Black's team")],["Opening",i.tr("Opening")],["Variation",i.tr("Variation")],["OpeningInChinese",i.tr("In Chinese")],["Annotator",i.tr("Annotator")],["Author",i.tr("Author")],["Source",i.tr("Source")],["TimeControl",i.tr("Time control")],["Repaired",i.tr("Repaired")],["Mover",i.tr("Played by")],["Judgement",i.tr("Judgement")],["Loss",i.tr("Winning chances lost")]]).get(e)??e}function Ie(i,e,t){return e!=="Judgement"?t:new Map([["inaccuracy",i.tr("inaccuracy")],["mistake",i.tr("mistake")],["blunder",i.tr("blunder")]]).get(t)??t}function x(i){return i&&/[^?.\s-]/.test(i)?i:void 0}function H(i){let e=[i.Opening,i.Variation].filter(x).join(" · ");return[i.ECCO,e].filter(x).join(" ")}function E(i,e,t=""){let[r,n]=[x(e.Red),x(e.Black)],o=r&&n?`${r} – ${n}`:r??n,s=[x(e.Title),x(e.Event)],d=r&&n?[o,...s]:[...s,o],[c=t||i.tr("Untitled game"),...h]=new Set(d.filter(m=>m!==void 0)),p=[...h,x(e.Date)].filter(m=>m!==void 0);return{title:c,details:p.join(" · ")}}var Z="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",ee="abcdefghi";function ye(i){return i==="red"?"black":"red"}function Q(i){return{file:ee.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function C({file:i,rank:e}){return`${ee.charAt(i)}${e}`}function Ve(i){return{from:Q(i),to:Q(i.slice(2))}}function te({side:i,kind:e}){return i==="red"?e.toUpperCase():e}function P({file:i,rank:e}){return(9-e)*9+i}var G=class{constructor(e){l(this,"side");l(this,"moveNumber");l(this,"pliesSinceCapture");l(this,"letters");let[t="",r,,,n,o]=e.split(" ");this.letters=t.replace(/[\d/]/g,s=>".".repeat(Number(s)||0)).split(""),this.side=r==="b"?"black":"red",this.pliesSinceCapture=Number(n),this.moveNumber=Number(o)}play({from:e,to:t}){this.pliesSinceCapture=this.letters[P(t)]==="."?this.pliesSinceCapture+1:0,this.letters[P(t)]=this.letters[P(e)]??".",this.letters[P(e)]=".",this.side==="black"&&++this.moveNumber,this.side=ye(this.side)}at(e){return this.pieces().find(t=>P(t.point)===P(e))?.piece}put(e,t){this.letters[P(e)]=t?te(t):"."}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.pliesSinceCapture} ${this.moveNumber}`}};function B(i){let e=i.spelling?.split(" ")[be.indexOf("uci")];return e===void 0?void 0:Ve(e)}function k(i){return i.parent!==void 0&&i.spelling===void 0}function z(i){return i.parent!==void 0&&i.parent.replies[0]!==i}function I(i){let e=[];for(let t=i;t.parent;t=t.parent)e.push(t);return e.reverse()}function T(i){let e=[];for(let t=i;t;t=t.replies[0])e.push(t);return e}var re=class{constructor(e){l(this,"game",e);l(this,"root",{number:0,ply:0,parent:void 0,replies:[],spelling:void 0});l(this,"nodes",[this.root]);l(this,"startFen");l(this,"start");this.startFen=e.start??Z,this.start=new G(this.startFen);let t=[],r=this.root;for(let n of e.steps)if(n===K)t.push(r),r=r.parent??this.root;else if(n===U)r=t.pop()??this.root;else{let o=r,s=e.spellings[n];r={number:this.nodes.length,ply:o.ply+1,parent:o,replies:[],spelling:s},o.replies.push(r),this.nodes.push(r)}}notes(e){return this.game.notes[e.number]??{}}hasComment(e){let{before:t,comment:r}=this.notes(e);return t!==void 0||r!==void 0}text(e,t){let{written:r,glyphs:n=""}=this.notes(e);return y(e.spelling?.split(" ")??r,t)+n}turn(e){let t=e.ply-(this.start.side==="red"?1:0);return{number:this.start.moveNumber+Math.floor(t/2),side:t%2===0?"red":"black"}}moveNumberLabel(e){let{number:t,side:r}=this.turn(e);return`${t}${r==="red"?".":"…"}`}positionAt(e){let t=new G(this.startFen);for(let r of I(e).map(B))r&&t.play(r);return t}sceneAt(e){let t=k(e)?e.parent??e:e;return{position:this.positionAt(e),lastMove:B(t),check:t.spelling?.endsWith(" +")??!1}}};function kt({line:i}){return i.split("-").filter(Boolean).map(e=>e.split(".").map(Number))}function we(i){let e=I(i).filter(z);return{ply:i.ply,line:e.map(t=>`${t.ply}.${t.parent?.replies.indexOf(t)??0}`).join("-")}}function De(i,e){let{ply:t}=e,r=new Map(kt(e)),n=i;for(;n.ply<t;){let o=n.replies[r.get(n.ply+1)??0];if(!o)break;n=o}return n}var ie=20;function xe(i,e){return i.game.faults.filter(t=>t.step===void 0||t.step===e.number)}function ze({points:i},e){let t=e==="uci1"||e==="san"?1:0;return i.map(Q).map(r=>({point:r,name:`${ee.charAt(r.file)}${r.rank+t}`}))}function ke({faults:i}){return X.flatMap(e=>i.find(t=>t.severity===e)??[])}function Fe(i){let e=T(i.root),t=ke(i.game).find(n=>n.severity==="repair"||n.severity==="guess"),r=i.game.faults.some(n=>n.code==="result-mismatch");return e.find(k)??(r?e.pop():void 0)??i.nodes.find(k)??i.nodes[t?.step??0]??i.root}function Ge(i){return i.replace(/^[a-zà-ỹ]+ /,e=>e.charAt(0).toUpperCase()+e.slice(1))}function Tt(i,e,t,r){let{candidates:n=[],chosen:o}=e;return o?a("div",{class:"chips choices"},f({class:"chip"},()=>r(o,!1),i.tr("Undo this choice"))):n.length>0&&a("div",{class:"chips choices"},a("span",{},e.severity==="guess"?i.tr("Or choose the move that was played:"):i.tr("Choose the move that was played:")),...n.map(({id:s,words:d})=>f({class:"chip"},()=>r(s,!0),y(d,t))))}function qe(i,e,t,r,n,o){let s=p=>`${e.moveNumberLabel(p)} ${e.text(p,r)}`,d=xe(e,t).map(p=>{let[m,u,v]=p.excerpt??[],M=[e.game.file,p.line&&i.tr("line {line}",{line:p.line}),i.language==="en"&&p.code];return a("div",{class:`card ${p.severity}`},a("strong",{},p.chosen?i.tr("Your choice"):D(i,p.severity),p.step!==void 0&&` · ${s(t)}`),a("p",{},Ge(y(p.message,r))),...p.advice.map(S=>a("p",{class:"advice"},Ge(y(S,r)))),o&&Tt(i,p,r,o),u!==void 0&&a("code",{},m,a("mark",{},u),v),a("small",{},M.filter(Boolean).join(" · ")))}),c=e.game.faults.flatMap(p=>{let m=p.step===void 0?void 0:e.nodes[p.step];return m&&m!==t?{fault:p,at:m}:[]}),h=c.slice(0,ie).map(({fault:p,at:m})=>f({class:`chip ${p.severity}`},()=>n(m),`${D(i,p.severity)} · ${s(m)}`));return c.length>ie&&h.push(f({class:"chip"},()=>{let p=c.slice(ie).find(({at:m})=>m.number>t.number)??c[ie];p&&n(p.at)},i.tr("More…"))),h.length>0?[...d,a("div",{class:"chips"},...h)]:d}function je(i){return i.Mover===void 0?"game":"problem"}var F=100,Mt={"1-0":"1–0","0-1":"0–1","1/2-1/2":"½–½","*":""};function _e({severities:i,isEdited:e}){return["all",...i,...e?["edited"]:[]]}var ne=class{constructor(e,t,r){l(this,"translator",e);l(this,"open",r);l(this,"element");l(this,"entries",[]);l(this,"found",[]);l(this,"counts",Object.fromEntries(["all","edited",...X].map(e=>[e,{games:0,files:0}])));l(this,"gameNumbers",[]);l(this,"searchTexts",[]);l(this,"variants",new Map);l(this,"query");l(this,"filter");l(this,"kindNames");l(this,"count",a("span",{role:"status"}));l(this,"rows",a("div",{class:"rows"}));l(this,"showEarlierButton");l(this,"showLaterButton");l(this,"drawnBegin",0);l(this,"drawnEnd",0);l(this,"current",-1);let n=Array.from(t);for(let d=0;d<n.length;d+=2)this.variants.set(n[d]??"",n[d+1]??"");let o=e.tr("Search players, events, openings");this.query=a("input",{type:"search",placeholder:o,"aria-label":o});let s={all:e.tr("All"),edited:e.tr("Edited"),error:e.tr("With errors"),guess:e.tr("Repaired by a guess"),repair:e.tr("Repaired"),warning:e.tr("With warnings")};this.filter=A(e.tr("Show"),s,()=>this.update()),this.kindNames={game:e.tr("Game"),problem:e.tr("Problem"),file:e.tr("File"),openings:e.tr("Openings"),tree:e.tr("Tree of moves")},this.showEarlierButton=f({class:"more"},()=>this.drawEarlier(),e.tr("More…")),this.showLaterButton=f({class:"more"},()=>this.drawUpTo(this.drawnEnd+F),e.tr("More…")),this.rows.append(this.showEarlierButton,this.showLaterButton),this.query.addEventListener("input",()=>this.update()),this.query.addEventListener("keydown",d=>{d.key==="Enter"&&!d.isComposing&&this.found[0]!==void 0&&(r(this.found[0]),this.rows.querySelector(".row")?.focus())}),this.rows.addEventListener("scroll",()=>{let{scrollTop:d,scrollHeight:c,clientHeight:h}=this.rows;d+2*h>c&&this.showLaterButton.click()}),this.element=a("nav",{class:"list","aria-label":e.tr("Games")},this.query,a("p",{},this.count,this.filter),this.rows)}get search(){return{query:this.query.value,filter:this.filter.value}}set search({query:e,filter:t}){this.query.value=e,this.filter.value=t,this.update()}add(e){let t=this.searchPredicate();for(let r of e){let n=this.entries.push(r)-1;this.countEntry(r,1),this.gameNumbers.push(r.kind==="file"?0:this.counts.all.games),r.kind!=="game"&&r.kind!=="file"&&this.element.classList.add("mixed"),t(n)&&this.found.push(n)}this.hideEmptyFilters(),this.drawUpTo(Math.max(this.drawnEnd,F))}replace(e,t){let r=this.entries[e];if(!r)return;this.countEntry(r,-1),this.countEntry(this.entries[e]=t,1),this.searchTexts[e]=void 0,this.search.filter==="edited"&&this.update(),this.hideEmptyFilters();let n=this.found.indexOf(e);n>=this.drawnBegin&&n<this.drawnEnd&&this.rows.children[n-this.drawnBegin+1]?.replaceWith(this.row(e))}countEntry(e,t){for(let r of _e(e))this.counts[r][e.kind==="file"?"files":"games"]+=t}highlight(e){this.current=e;let t=this.found.indexOf(e);t>=0&&(t<this.drawnBegin||t>=this.drawnEnd)&&this.drawFrom(Math.max(0,t-F/2)),this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");let r=t>=0&&this.rows.children[t-this.drawnBegin+1];r instanceof HTMLElement&&(r.setAttribute("aria-current","true"),R(this.rows,r))}neighbour(e){return e>0?this.found.find(t=>t>this.current):this.found.filter(t=>t<this.current).pop()}normaliseForSearch(e){return e.normalize("NFKD").toLowerCase().replace(/[\p{M} ]/gu,"").replaceAll("đ","d").replace(/\p{sc=Han}/gu,t=>this.variants.get(t)??t)}searchPredicate(){let e=this.query.value.split(/\s+/).map(r=>this.normaliseForSearch(r)).filter(Boolean),{filter:t}=this.search;return r=>{var s;let n=this.entries[r];if(!n||!_e(n).includes(t))return!1;if(e.length===0)return!0;let o=(s=this.searchTexts)[r]??(s[r]=this.normaliseForSearch([...Object.values(n.tags),n.file,n.result,n.kind!=="game"&&this.kindNames[n.kind]].filter(Boolean).join(`
`)));return e.every(d=>o.includes(d))}}hideEmptyFilters(){let e=Array.from(this.filter.options);for(let t of e){let{games:r,files:n}=this.counts[t.value];t.hidden=t.disabled=r+n===0&&!t.selected}this.filter.hidden=e.filter(t=>!t.hidden).length<2}update(){this.hideEmptyFilters(),this.found=[...this.entries.keys()].filter(this.searchPredicate()),this.drawFrom(0),this.rows.scrollTop=0}drawFrom(e){this.drawnBegin=this.drawnEnd=e,this.rows.replaceChildren(this.showEarlierButton,this.showLaterButton),this.drawUpTo(e+F)}drawEarlier(){let e=Math.max(0,this.drawnBegin-F),t=this.rows.scrollHeight;this.showEarlierButton.after(...this.found.slice(e,this.drawnBegin).map(r=>this.row(r))),this.drawnBegin=e,this.drawUpTo(this.drawnEnd),this.rows.scrollTop=this.rows.scrollHeight-t}drawUpTo(e){let t=this.found.slice(this.drawnEnd,e);this.showLaterButton.before(...t.map(o=>this.row(o))),this.drawnEnd+=t.length,this.showEarlierButton.hidden=this.drawnBegin===0,this.showLaterButton.hidden=this.drawnEnd===this.found.length;let{translator:r}=this,n=this.counts.all.files&&this.found.filter(o=>this.gameNumbers[o]===0).length;this.count.textContent=r.trn("{count} game","{count} games",this.found.length-n)+(n>0?` · ${r.trn("{count} file with a fault","{count} files with faults",n)}`:"")}row(e){let t=this.entries[e];if(!t)throw new RangeError(`there is no game ${e}`);let{title:r,details:n}=E(this.translator,t.tags,t.file?.replace(/.*\//,"")),[o]=t.severities;return f({class:`row ${o??"sound"}`,...e===this.current&&{"aria-current":"true"}},()=>this.open(e),a("span",{class:"number"},String(this.gameNumbers[e]||"")),a("b",{},r),a("span",{class:"outcome"},o?D(this.translator,o):Mt[t.result]),a("small",{},t.isEdited&&a("span",{class:"kind edited"},this.translator.tr("Edited")),a("span",{class:`kind ${t.kind}-kind`},this.kindNames[t.kind]),t.message??[n,H(t.tags)].filter(Boolean).join(" · ")),t.file&&t.file!==r&&Nt(t.file))}};function Nt(i){let e=i.lastIndexOf("/")+1;return a("small",{class:"file",title:i},a("span",{},i.slice(0,e)),a("span",{},i.slice(e)))}var Ke=String.raw`(([\d,.]+)\s?(?:games?|局|ván))(?:[;；]\s*(.*))?`,Ue=new RegExp(`^${Ke}$`,"s"),St=new RegExp(String.raw`^(.+?)[:：]\s*${Ke}$`),Xe=/([\d.,]+%)\s*[(（](\+?(\d+)(?:\s=|[胜勝])(\d+)(?:\s-|和)(\d+)[负負]?)[)）]/,We=/Red|红|紅|Đỏ/i;function oe({steps:i,notes:e}){let t=0;for(let r of i)r>=0&&++t;for(let r=0;r<=t;++r){let{comment:n="",before:o}=e[r]??{};if((r>0||n)&&!(Ue.test(n)&&o===void 0))return!1}return t>0&&!i.includes(Re)}function Je(i){let e=(Xe.exec(i)?.slice(3)??[]).map(t=>{let r=a("i");return r.style.flexGrow=t,r});return a("span",{class:"shares"},...e)}function Ye(i,e,t,r,n){let[,o,,s=""]=Ue.exec(i.notes(e).comment??"")??[];return f({class:r?"tally chosen":"tally"},n,a("b",{},t),a("span",{},o),Je(s),a("small",{},s))}function q({steps:i,notes:e}){if(i.length>0)return;let t=[];for(let r of(e[0]?.comment??"").split(`
`)){let[,n,,o,s=""]=St.exec(r)??[];if(n===void 0||o===void 0)return;t.push({name:n,games:o,scores:s.split(/(?<=[)）])[;；]/)})}return t}function Qe(i,e){let t=e.some(({scores:s})=>s.length>1),r=(s="")=>{let[,d="–",c]=Xe.exec(s)??[];return a("td",{},d,c&&Je(s),c&&a("small",{},c))},n=[i.tr("Opening"),i.tr("Number of games")];t?n.push(i.tr("Score"),i.tr("As Red"),i.tr("As Black")):n.push(i.tr("Red's score"));let o=e.map(({name:s,games:d,scores:[c,...h]})=>a("tr",{},a("th",{scope:"row"},s),a("td",{},d),r(c),t&&r(h.find(p=>We.test(p))),t&&r(h.find(p=>!We.test(p)))));return a("table",{class:"openings"},a("thead",{},a("tr",{},...n.map(s=>a("th",{scope:"col"},s)))),a("tbody",{},...o))}var Ze=`/* The board, in the viewer, the quiz and the editor. */
.board {
  display: block;
  width: 100%;
  border-radius: 0.7rem;
  box-shadow: 0 2px 10px #0003;
  text-anchor: middle;
  touch-action: pan-y pinch-zoom;
  -webkit-user-select: none;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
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
  font-size: 19px;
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

/* The marks of a board that takes moves. */
.board[role="application"] {
  cursor: pointer;
}
.picked {
  fill: #1c733433;
  stroke: #1c7334;
  stroke-width: 5;
}
.target {
  fill: #1c7334;
  opacity: 0.75;
}
.target.capture {
  fill: none;
  stroke: #1c7334;
  stroke-width: 6;
}
.focus-point {
  display: none;
  fill: none;
  stroke: #1b62a6;
  stroke-width: 5;
}
.board:focus-visible .focus-point {
  display: inline;
}
.hint {
  fill: #ffc40059;
  stroke: #1b62a6;
  stroke-width: 6;
}
`;function et(i,e,t){let{file:r,result:n}=e,o=t?O(e):e.tags,{title:s,details:d}=E(i,o,r),c=H(o),p=Object.entries(o).filter(([u])=>u!=="Repaired"||e.faults.length===0).map(([u,v=""])=>[He(i,u),Ie(i,u,v)]);r&&p.push([i.tr("File"),r]);let m=a("dl");for(let[u,v]of p)m.append(a("dt",{},u),a("dd",{},v));return{header:a("header",{},a("h2",{title:s},s),n!=="*"&&a("span",{class:"score"},$(i,n))),about:a("div",{class:"about"},c!==""&&a("p",{class:"opening"},c),p.length>0&&a("details",{},a("summary",{},d||i.tr("Details")),m))}}var L=class{constructor(e,t){l(this,"board",e);l(this,"appearance",t);l(this,"width");l(this,"height");this.width=2*e.sideMargin+8*e.spacing,this.height=2*e.topMargin+9*e.spacing}get viewBox(){return`0 0 ${this.width} ${this.height}`}centre({file:e,rank:t}){let[r,n]=this.appearance.flip?[8-e,t]:[e,9-t],{sideMargin:o,topMargin:s,spacing:d}=this.board;return[o+r*d,s+n*d]}pointAt(e,t){let{sideMargin:r,topMargin:n,spacing:o}=this.board,s=Math.floor((e-r)/o+.5),d=Math.floor((t-n)/o+.5);if(!(s<0||s>8||d<0||d>9))return this.appearance.flip?{file:8-s,rank:d}:{file:s,rank:9-d}}neighbour(e,t,r){let[n,o]=this.centre(e);return this.pointAt(n+t*this.board.spacing,o+r*this.board.spacing)}ring(e,t,r){let[n,o]=this.centre(e);return g("circle",{cx:n,cy:o,r:t,class:r,"data-point":C(e)})}pieceIcon(e){let{spacing:t,styles:r}=this.board,n=`${-t/2} ${-t/2} ${t} ${t}`,o=this.group(r[this.appearance.style][te(e)],{});return g("svg",{viewBox:n,"aria-hidden":"true"},o)}picture(e){return g("svg",{viewBox:this.viewBox,role:"img"},...this.parts(e))}parts({position:e,lastMove:t,check:r}){let{style:n,notation:o,flip:s}=this.appearance,d=this.board.styles[n],c=(m,u,v=m)=>this.group(d[m],{class:v,transform:`translate(${this.centre(u).join(" ")})`,"data-point":C(u)}),h=e.pieces(),p=h.filter(({piece:m})=>r&&m.kind==="k"&&m.side===e.side);return[this.group(d.board,{}),this.group(this.board.labels[o][s?"flipped-labels":"labels"],{}),...t?[c("from",t.from),c("to",t.to)]:[],...h.map(({point:m,piece:u})=>c(te(u),m,"piece")),...p.map(({point:m})=>c("check",m))]}group(e,t){let{shapes:r,paths:n,themes:o}=this.board,s=(e??[]).map(d=>{let[c=-1,h=-1,p,m]=r[d]??[],u=o[this.appearance.theme][h]??"none";return g("path",{d:n[c]??"",...p&&{transform:p},...m?{fill:"none",stroke:u,"stroke-width":m}:{fill:u}})});return g("g",t,...s)}};function Lt(i,e,t,r){let[n,o]=i.centre(e),s=r?30:13;return[g("circle",{cx:n,cy:o,r:s,class:"fault","data-point":C(e)}),g("text",{x:n+s*.8,y:o-s+7,class:"name"},t)]}function tt(i,{from:e,to:t},r){let[[n,o],[s,d]]=[i.centre(e),i.centre(t)],c=Math.hypot(s-n,d-o),h=Math.atan2(d-o,s-n)*180/Math.PI,p=`M20 -4H${c-20}v-8L${c} 0l-20 12v-8H20z`;return g("path",{class:r,d:p,transform:`translate(${n},${o}) rotate(${h})`})}var se=class{constructor(e,t){l(this,"translator",e);l(this,"shapes",t);l(this,"content",g("g",{"aria-hidden":"true"}));l(this,"element",g("svg",{class:"board",role:"img"},this.content));l(this,"drawing")}show(e,t,r){let n=this.drawing=new L(this.shapes,t),o=n.parts(e),s=h=>o.find(p=>p.matches(`.piece[data-point="${C(h)}"]`)),d=r&&s(r.to);if(this.element.setAttribute("viewBox",n.viewBox),b(this.content,...o,d,...e.marks.flatMap(({point:h,name:p})=>Lt(n,h,p,s(h)!==void 0)),...e.branches.map(h=>tt(n,h,"branch")),e.chosen&&tt(n,e.chosen,"branch chosen"),e.hint&&n.ring(e.hint,31,"hint")),d&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let h=[r.from,r.to].map(p=>({transform:`translate(${n.centre(p).join("px,")}px)`}));d.animate(h,{duration:160,easing:"ease-out"})}let c=e.position.pieces().map(({point:h,piece:p})=>`${Oe(this.translator,p)} ${C(h)}`);this.element.setAttribute("aria-label",this.translator.tr("Board: {pieces}",{pieces:c.join(", ")}))}};var At=1500;function Te(i,e,t){let r=async()=>{try{await navigator.clipboard.writeText(t()),n.textContent=i.tr("Copied"),setTimeout(()=>n.textContent=e,At)}catch{let o=n.parentElement;o?.querySelector(".to-copy")?.remove();let s=a("textarea",{class:"to-copy",readonly:"","aria-label":e});s.value=t(),o?.append(s),s.focus(),s.select()}},n=f({"aria-live":"polite"},()=>{r()},e);return n}var Pt=.368208,Ct=42,Bt=new Map([["??",{kind:"blunder",radius:6}],["?",{kind:"mistake",radius:4.5}],["?!",{kind:"inaccuracy",radius:3}]]);function rt(i,e){let t=i.notes(e).glyphs?.split(" ")??[];return[...Bt].find(([r])=>t.includes(r))?.[1]}function it(i){let e=i;for(let t=i;t.parent;t=t.parent)t.parent.replies[0]!==t&&(e=t.parent);return e}function ae(i,e,t){let r=T(i.root).filter(s=>rt(i,s)),n=it(e),o=n===e?e.ply:n.ply+1;return t<0&&r.reverse(),r.find(s=>(s.ply-o)*t>0)??r[0]}function nt(i,e){let t=i.notes(e).eval;if(t!==void 0)return t==="#0"?i.turn(e).side==="red"?1:-1:t.startsWith("#")?t.startsWith("#-")?-1:1:2/(1+Math.exp(-Pt*Number(t)))-1}function Me(i,e,t){let r=e.notes(t).eval;if(!r?.startsWith("#"))return r;let n=nt(e,t)===1,o=Math.abs(Number(r.slice(1)));return o===0?n?i.tr("Red wins"):i.tr("Black wins"):n?i.tr("Red mates in {count}",{count:o}):i.tr("Black mates in {count}",{count:o})}var _=class{constructor(e,t,r,n){l(this,"translator",e);l(this,"tree",t);l(this,"element");l(this,"line");l(this,"slider");l(this,"cursor",g("line",{class:"cursor",y1:0,y2:"100%"}));l(this,"value",a("b",{class:"value"}));this.line=T(t.root);let o=this.line.length-1,s=g("svg",{"aria-hidden":"true"},...this.curves(),this.cursor,this.marks());this.slider=a("div",{class:"graph",role:"slider",tabindex:0,"aria-label":e.tr("Evaluation from Red's side, move by move"),"aria-valuemin":0,"aria-valuemax":o},s),this.slider.addEventListener("click",d=>{let c=d.target instanceof SVGElement?d.target.dataset.ply:void 0,{left:h,width:p}=s.getBoundingClientRect(),m=Number(c??Math.round((d.clientX-h)/p*o));r(this.line[Math.max(0,Math.min(m,o))])}),this.element=a("div",{class:"evaluation"},this.slider,this.value,ae(t,t.root,1)&&f({},n,e.tr("Next mistake")))}static hasEvaluations(e){return T(e.root.replies[0]).some(t=>e.notes(t).eval!==void 0)}show(e,t){let r=it(e);for(let o of["x1","x2"])this.cursor.setAttribute(o,this.xOf(r));this.cursor.classList.toggle("aside",r!==e);let n=Me(this.translator,this.tree,e);b(this.value,n),this.slider.setAttribute("aria-valuenow",String(r.ply)),this.slider.setAttribute("aria-valuetext",n?`${t}, ${n}`:t)}xOf(e){return`${100*e.ply/(this.line.length-1)}%`}yPercentOf(e){let t=nt(this.tree,e);return t===void 0?void 0:Math.round(10*(50-Ct*t))/10}curves(){let e=this.line.map(o=>this.yPercentOf(o)),[t,r]=["",""];e.forEach((o,s)=>{if(o===void 0)return;let d=e[s-1]===void 0;t+=d?`M${s} ${o}h0`:`L${s} ${o}`,r+=`${d?`M${s} 50`:""}L${s} ${o}${e[s+1]===void 0?"V50z":""}`});let n=(o,s,d,c)=>g("svg",{class:o,y:`${s}%`,height:`${d}%`,viewBox:`0 ${s} ${e.length-1} ${d}`,preserveAspectRatio:"none"},g("path",{d:c}));return[n("red-leads",0,50,r),n("black-leads",50,50,r),g("line",{class:"level",x2:"100%",y1:"50%",y2:"50%"}),n("curve",0,100,t)]}marks(){let e=g("g");for(let t of this.line){let r=rt(this.tree,t);if(!r)continue;let[n,o]=[this.xOf(t),`${this.yPercentOf(t)??50}%`],s=`${this.tree.moveNumberLabel(t)} ${this.tree.notes(t).glyphs??""}`;e.append(g("circle",{class:r.kind,cx:n,cy:o,r:r.radius,"data-ply":t.ply},g("title",{},s)))}return e}};var Rt=1500,Ot=4e3,j=600,$t=8,Ht=new Map([["!","good"],["!!","good"],["?","poor"],["??","poor"],["?!","doubtful"]]),le=class{constructor(e,t,r,n){l(this,"translator",e);l(this,"tree",t);l(this,"go",r);l(this,"onlyCurrentLine",n);l(this,"element");l(this,"buttons",new Map);l(this,"subtreeSizes");l(this,"unfolded",new Set);l(this,"path",[]);l(this,"notation");l(this,"current");this.element=a("div",{class:"moves",role:"group","aria-label":e.tr("Moves")});let o=new Uint32Array(t.nodes.length).fill(1);for(let{number:s,parent:d}of[...t.nodes].reverse())d&&(o[d.number]=(o[d.number]??0)+(o[s]??0));this.subtreeSizes=o}show(e,t){let r=this.element.matches(":focus-within"),n=e.parent?e:e.replies[0];if(t!==this.notation||n&&!this.buttons.has(n)){this.notation=t,this.path=I(e),this.buttons.size>Ot&&(this.unfolded=new Set);for(let o of this.path.filter(z))this.unfolded.add(o);this.draw(t)}return this.current?.removeAttribute("aria-current"),this.current&&(this.current.tabIndex=-1),this.current=this.buttons.get(e)??this.buttons.values().next().value,this.current?(this.current.tabIndex=0,e.parent===void 0?(this.element.scrollTop=0,!1):(this.current.setAttribute("aria-current","step"),this.scrollToCurrentMove(),r&&this.current.focus({preventScroll:!0}),r)):!1}scrollToCurrentMove(){let e=this.current;if(!e?.hasAttribute("aria-current"))return;let t=e;for(;t.nextElementSibling?.classList.contains("remark");)t=t.nextElementSibling;R(this.element,e,t)}draw(e){let{tree:t}=this,r=document.createDocumentFragment();this.buttons.clear(),r.append(...this.remarks(t.root,e,"p"));let n=this.onlyCurrentLine?[...this.path,...T((this.path[this.path.length-1]??t.root).replies[0])]:T(t.root.replies[0]),{nodes:o,earlier:s,later:d}=this.partToDraw(n);s&&r.append(s);let c=!1;for(let p of o){let{before:m}=t.notes(p),{number:u,side:v}=t.turn(p);m&&r.append(a("p",{class:"comment"},m)),(v==="red"||!c||m)&&(r.append(a("span",{class:"number","aria-hidden":"true"},String(u))),v==="black"&&r.append(a("span",{class:"gap","aria-hidden":"true"},"…")));let M=this.moveButton(p,e,"");r.append(M,...this.remarks(p,e,"p")),this.onlyCurrentLine||this.drawVariations(r,p,e,0),c=r.lastChild===M}d&&r.append(d),t.game.result!=="*"&&r.append(a("p",{class:"result"},$(this.translator,t.game.result)));let{scrollTop:h}=this.element;this.element.replaceChildren(r),this.element.scrollTop=h}drawVariations(e,t,r,n){let o=s=>{let d=a("p",{class:s});return d.style.setProperty("--depth",String(Math.min(n,$t))),e.appendChild(d)};for(let s of t.parent?.replies.slice(1)??[]){let d=o("variation begins"),c=this.subtreeSizes[s.number]??0;if(this.tree.nodes.length>Rt&&c>1&&!this.unfolded.has(s)){let u=`${this.tree.moveNumberLabel(s)} ${this.tree.text(s,r)}`,v=a("small",{},this.translator.trn("{count} ply","{count} plies",c));d.append(f({class:"move folded",tabindex:-1},()=>this.go(s),u,v));continue}let{nodes:h,earlier:p,later:m}=this.partToDraw(T(s));p&&d.append(p);for(let u of h){e.lastChild!==d&&(d=o("variation"));let{before:v}=this.tree.notes(u);v&&d.append(a("span",{class:"comment"},v));let M=this.tree.turn(u).side==="red"||!(d.lastChild instanceof HTMLButtonElement);d.append(this.moveButton(u,r,M?this.tree.moveNumberLabel(u):""),...this.remarks(u,r,"span")),u!==s&&this.drawVariations(e,u,r,n+1)}m&&d.append(m)}}partToDraw(e){if(e.length<=j)return{nodes:e};let t=e.filter(o=>this.path[o.ply-1]===o).length,r=Math.max(0,Math.min(t-j/2,e.length-j)),n=o=>o&&f({class:"more",tabindex:-1},()=>this.go(o),this.translator.tr("More…"));return{nodes:e.slice(r,r+j),earlier:n(e[r-1]),later:n(e[r+j])}}moveButton(e,t,r){let n=this.tree.text(e,t),{glyphs:o,eval:s}=this.tree.notes(e),d=o?.split(" ")[0]??"",c=k(e)?"bad":Ht.get(d)??"",h=f({class:`move ${c}`,tabindex:-1,"aria-label":`${this.tree.moveNumberLabel(e)} ${n}`},()=>this.go(e),r!==""&&a("small",{},r),n,s&&a("small",{class:"eval"},s));return h.classList.toggle("commented",!this.onlyCurrentLine&&this.tree.hasComment(e)),this.buttons.set(e,h),h}remarks(e,t,r){if(this.onlyCurrentLine)return[];let{comment:n,ruling:o,unplayed:s}=this.tree.notes(e),d={comment:n,ruling:y(o,t),unplayed:s&&this.translator.tr("Not played: {moves}",{moves:y(s,t)})};return Object.entries(d).flatMap(([c,h])=>h?a(r,{class:`remark ${c}`},h):[])}};var de=class{constructor(e,t){l(this,"tree",e);l(this,"isTallied",t);l(this,"faults",a("div",{class:"faults"}));l(this,"branches",a("div",{class:"branches chips"}));l(this,"caption",a("p",{class:"caption","aria-hidden":"true"}));l(this,"element",a("div",{class:"notes"},this.caption,this.faults,this.branches));t&&(this.branches.className="branches tallies");let r=e.nodes.some(n=>e.hasComment(n)||n.replies.length>1);this.element.classList.toggle("roomy",r&&!t),this.element.addEventListener("scroll",()=>this.updateScrollHint())}show(e,t,r,n){let{before:o,comment:s,ruling:d}=this.tree.notes(e),c=!this.isTallied&&this.tree.hasComment(e);b(this.caption,a("b",c?{class:"commented"}:{},r),n&&`${n} `,[o,s,y(d,t)].filter(Boolean).join(`
`)),this.caption.hidden=k(e),this.element.classList.toggle("explaining",this.faults.querySelector(".card")!==null),this.element.scrollTop=0,this.updateScrollHint()}updateScrollHint(){let{scrollTop:e,scrollHeight:t,clientHeight:r}=this.element;this.element.classList.toggle("cut",t-e-r>2)}};var It=1200,Vt=30,Dt=6,Gt=50,ce=class{constructor(e,t){l(this,"options",t);l(this,"element");l(this,"translator");l(this,"preferences");l(this,"tree");l(this,"tallied");l(this,"board");l(this,"moves");l(this,"graph");l(this,"players",{top:a("p"),bottom:a("p")});l(this,"notes");l(this,"announcement",a("p",{class:"unseen",role:"status"}));l(this,"buttons");l(this,"node");l(this,"chosenReply",0);l(this,"autoplayTimer");let{translator:r}=t;this.translator=r,this.preferences=t.preferences,this.tree=new re(e),this.node=this.tree.root,this.tallied=oe(e),this.notes=new de(this.tree,this.tallied),this.board=new se(r,t.shapes),this.moves=new le(r,this.tree,c=>this.go(c),this.tallied),_.hasEvaluations(this.tree)&&(this.graph=new _(r,this.tree,c=>this.go(c),()=>this.goToMistake(1))),this.buttons={first:N("first",r.tr("Start"),()=>this.go(this.tree.root)),previous:N("previous",r.tr("Previous move"),()=>this.back()),next:N("next",r.tr("Next move"),()=>this.forward()),last:N("last",r.tr("End of the line"),()=>this.go(T(this.node).pop())),play:N("play",r.tr("Play by itself"),()=>this.toggleAutoplay()),flip:N("flip",r.tr("Flip the board"),()=>this.changePreferences({flip:!this.preferences.flip}))},this.handleTapsAndSwipes();let n=q(e),{header:o,about:s}=et(r,e,!this.tallied),d;n?d=[o,Qe(r,n)]:e.start===null&&(d=[o,s,this.notes.faults,this.tree.nodes.length>1&&this.moves.element]),this.element=d?a("article",{class:"boardless"},...d,this.announcement):a("article",{class:this.tallied?"game tallied":"game"},o,a("div",{class:"stage"},this.players.top,this.board.element,this.players.bottom),a("div",{class:"controls"},...Object.values(this.buttons)),this.notes.element,this.graph?.element,s,this.moves.element,this.toolbar(),this.announcement)}get address(){return we(this.node)}get notation(){return this.preferences.notation??this.tree.game.notation}get printRequest(){if(!q(this.tree.game))return{tree:this.tree,current:this.node,appearance:this.appearance()}}open(e){let{root:t,nodes:r}=this.tree,n=()=>r.find(o=>this.tree.notes(o).match);this.go(e?De(t,e):n()??Fe(this.tree))}close(){this.stopAutoplay()}scrollToCurrentMove(){this.moves.scrollToCurrentMove(),this.notes.updateScrollHint()}handleKey(e){if(!this.board.element.isConnected)return!1;let t=this.node.replies.length,r=o=>{this.chosenReply=(this.chosenReply+o+t)%t,this.draw();let s=this.node.replies[this.chosenReply];s&&(this.announcement.textContent=this.tree.text(s,this.notation))},n={ArrowLeft:()=>this.back(),ArrowRight:()=>this.forward(),Home:()=>this.buttons.first.click(),End:()=>this.buttons.last.click(),f:()=>this.buttons.flip.click(),F:()=>this.buttons.flip.click(),...this.variationStart()&&{Escape:()=>this.leaveVariation()},...ae(this.tree,this.node,1)&&{m:()=>this.goToMistake(1),M:()=>this.goToMistake(-1)},...t>1&&{ArrowUp:()=>r(-1),ArrowDown:()=>r(1)}};return n[e]?.(),e in n}appearance(){return{...this.preferences,notation:this.notation,theme:this.options.theme}}changePreferences(e){Object.assign(this.preferences,e),this.draw()}back(){this.go(this.node.parent)}forward(){this.go(this.node.replies[this.chosenReply])}goToMistake(e){this.go(ae(this.tree,this.node,e))}variationStart(){return I(this.node).filter(z).pop()}leaveVariation(){this.go(this.variationStart()?.parent)}go(e,t=!1){if((!t||!e)&&this.stopAutoplay(),!e)return;let r=e.parent===this.node?B(e):void 0,n=this.node.parent===e?B(this.node):void 0;n&&(r={from:n.to,to:n.from}),this.chosenReply=0,this.node=e,this.draw(r),this.options.links?.follow(we(e))}toggleAutoplay(){if(this.autoplayTimer!==void 0){this.stopAutoplay();return}let e=()=>this.go(this.node.replies[this.chosenReply],!0);this.autoplayTimer=window.setInterval(e,It),this.drawAutoplayButton(),e()}stopAutoplay(){clearInterval(this.autoplayTimer),this.autoplayTimer=void 0,this.drawAutoplayButton()}drawAutoplayButton(){let e=this.autoplayTimer!==void 0;this.buttons.play.getAttribute("aria-pressed")!==String(e)&&(this.buttons.play.setAttribute("aria-pressed",String(e)),b(this.buttons.play,V(e?"pause":"play")))}handleTapsAndSwipes(){let e=this.board.element,t;e.addEventListener("pointerdown",r=>t=r.button===0?r.clientX:void 0),e.addEventListener("pointerup",r=>{if(t===void 0)return;let n=r.clientX-t;t=void 0;let{left:o,width:s}=e.getBoundingClientRect();(Math.abs(n)<Vt?r.clientX>o+s/2:n<0)?this.forward():this.back()})}draw(e){let{tree:t,node:r,translator:n}=this,o=this.appearance(),s=t.sceneAt(r),{position:d,check:c}=s,h=xe(t,r),p=!r.replies[0]?.spelling&&!this.variationStart(),m=h.filter(w=>w.step!==void 0||p),u=r.replies.length>1?r.replies:[],v=u[this.chosenReply];this.board.show({...s,marks:m.flatMap(w=>ze(w,o.notation)),branches:u.filter((w,bt)=>bt<Dt||w===v).flatMap(w=>B(w)??[]),chosen:v&&B(v)},o,e);let M=o.flip?"black":"red";this.drawPlayer(this.players.bottom,M,d.side),this.drawPlayer(this.players.top,ye(M),d.side),this.element.querySelector(".to-copy")?.remove();for(let w of["first","previous"])this.buttons[w].setAttribute("aria-disabled",String(!r.parent));for(let w of["next","last"])this.buttons[w].setAttribute("aria-disabled",String(r.replies.length===0));let S=this.notes.element.matches(":focus-within");b(this.notes.faults,...qe(n,t,r,o.notation,w=>this.go(w),this.options.choose)),this.notes.faults.scrollTop=0,this.drawBranches(o.notation),S&&this.buttons.next.focus({preventScroll:!0});let ue=this.moves.show(r,o.notation),{before:fe,comment:ft,ruling:gt}=t.notes(r),ge=r.parent?`${t.moveNumberLabel(r)} ${t.text(r,o.notation)}`:n.tr("Start");this.graph?.show(r,ge);let Pe=Me(n,t,r);this.notes.show(r,o.notation,ge,this.graph?void 0:Pe);let vt=[fe,!ue&&ge,c&&!k(r)&&n.tr("Check"),Pe,...h.filter(w=>w.step!==void 0).map(w=>y(w.message,o.notation)),ft,y(gt,o.notation),u.length>0&&n.tr("{count} ways to go on",{count:u.length})];this.announcement.textContent=vt.filter(Boolean).join("; ")}drawBranches(e){let{tree:t,tallied:r}=this,o=(r||this.node.replies.length>1?this.node.replies:[]).map((d,c)=>{let h=`${t.moveNumberLabel(d)} ${t.text(d,e)}`,p=()=>this.go(d);if(r)return Ye(t,d,h,c===this.chosenReply,p);let m=f({class:c===this.chosenReply?"chip chosen":"chip"},p,h);return m.classList.toggle("commented",t.hasComment(d)),m});b(this.notes.branches,...o,!r&&this.variationStart()&&f({class:"chip leave"},()=>this.leaveVariation(),this.translator.tr("Leave the variation")));let s=o[this.chosenReply];s&&R(this.notes.branches,s)}drawPlayer(e,t,r){let{tags:n}=this.tree.game,[o,s]=t==="red"?[n.Red,n.RedTeam]:[n.Black,n.BlackTeam],c=t===r&&!this.node.parent&&!!this.tree.game.start?Y(this.translator,t):this.translator.tr("to move");e.className=`player ${t}`,b(e,a("b",{},x(o)??J(this.translator,t)),x(s)&&a("span",{},s),t===r&&a("em",{},c))}showPicture(){let{tree:e,node:t}=this,{title:r}=E(this.translator,e.game.tags,e.game.file);this.stopAutoplay(),this.options.showPicture({scene:e.sceneAt(t),appearance:this.appearance(),name:`${Array.from(r).slice(0,Gt).join("")}-${t.ply}`})}toolbar(){let{translator:e}=this,t=A(e.tr("Notation"),$e(e),s=>this.changePreferences({notation:s}));t.value=this.notation;let r={"chinese-simplified":"帅 马",chinese:"帥 傌",western:"K H"},n=A(e.tr("Pieces"),r,s=>this.changePreferences({style:s}));n.value=this.preferences.style;let{links:o}=this.options;return a("div",{class:"tools"},t,n,Te(e,e.tr("Copy FEN"),()=>this.tree.positionAt(this.node).fen()),f({},()=>this.showPicture(),e.tr("Picture")),o&&Te(e,e.tr("Copy link"),()=>o.current()))}};function Ne(){return history.state?.layers??[]}var W=class{constructor(e,t,r){l(this,"name",e);l(this,"show",t);l(this,"isClosing",!1);addEventListener("popstate",()=>this.follow(),{signal:r})}follow(){this.isClosing=!1,this.show(Ne().includes(this.name))}open(){let e=Ne();e.includes(this.name)||history.pushState({...history.state,layers:[...e,this.name]},""),this.follow()}close(){this.isClosing||Ne().slice(-1)[0]!==this.name||(this.isClosing=!0,history.back())}};function ot(i,e,t,r){let n=s=>{s!==e.open&&(s&&t(),s?e.showModal():e.close())},o=new W(i,n,r);return e.addEventListener("close",()=>!e.open&&o.close(),{signal:r}),o}var st=1200;async function zt(i,e){let t={width:st,height:Math.round(st*i.height/i.width)},r=i.picture(e);r.setAttribute("preserveAspectRatio","none");for(let[d,c]of Object.entries(t))r.setAttribute(d,String(c));let n=new XMLSerializer().serializeToString(r),o=a("img",{src:`data:image/svg+xml,${encodeURIComponent(n)}`});await o.decode();let s=a("canvas",t);return s.getContext("2d")?.drawImage(o,0,0),s}var pe=class{constructor(e,t,r){l(this,"translator",e);l(this,"shapes",t);l(this,"element");l(this,"image",a("img"));l(this,"actions",a("div",{class:"tools"}));l(this,"status",a("p",{role:"status"}));l(this,"theme");l(this,"request");l(this,"serial",0);let n={wood:e.tr("Wooden board"),white:e.tr("White board"),mono:e.tr("Black and white")};this.theme=A(e.tr("Colours"),n,()=>{this.draw()}),this.image.alt=e.tr("Picture"),this.element=a("dialog",{class:"picture","aria-label":this.image.alt},this.image,this.status,this.actions,a("div",{class:"tools"},this.theme,f({},r,e.tr("Close"))))}prepare(e){this.request||(this.theme.value=e.appearance.theme),this.request=e,this.image.removeAttribute("src"),this.draw()}async draw(){let{translator:e,request:t}=this;if(!t)return;let r=++this.serial;b(this.actions);let n={...t.appearance,theme:this.theme.value},o=new L(this.shapes,n),s=await zt(o,t.scene).catch(()=>{}),d=s&&await new Promise(m=>s.toBlob(m));if(r!==this.serial)return;if(!s||!d){this.status.textContent=e.tr("This browser could not make the picture.");return}this.image.src=s.toDataURL(),this.status.textContent=e.tr("On a phone, press and hold the picture to save it.");let c=`${t.name.replace(/[<>:"/\\|?*\p{Cc}]/gu,"_")}.png`,h=new File([d],c,{type:d.type}),p="canShare"in navigator&&navigator.canShare({files:[h]});b(this.actions,a("a",{href:this.image.src,download:c},e.tr("Save")),f({},()=>{this.copy(d)},e.tr("Copy")),p&&f({},()=>{this.share(h)},e.tr("Share…")))}async copy(e){try{await navigator.clipboard.write([new ClipboardItem({[e.type]:e})]),this.status.textContent=this.translator.tr("Copied")}catch{this.status.textContent=this.translator.tr("This browser will not copy it. Press and hold the picture, or right-click it.")}}async share(e){try{await navigator.share({files:[e]})}catch(t){t instanceof DOMException&&t.name==="AbortError"||(this.status.textContent=this.translator.tr("This browser will not share such a file."))}}};var Se=`/* A book from render-html --book, and the viewer's printout of one game. */
@page {
  margin: 15mm 14mm 17mm;
  @bottom-center {
    content: counter(page);
    font: 9pt serif;
  }
}
body {
  margin: 0;
}
#parts {
  position: absolute;
  width: 0;
  height: 0;
}
.book {
  --sans: "Noto Sans", "Segoe UI", "Helvetica Neue", Arial, sans-serif;
  color: #000;
  font:
    10pt/1.6 "Noto Serif",
    "Times New Roman",
    serif;
  overflow-wrap: anywhere;
}
/* Chinese punctuation such as “ and … must come from the Chinese font, so that font is first. */
.book:lang(zh) {
  --sans: "Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei", sans-serif;
  font-family: "Noto Serif CJK SC", "Songti SC", SimSun, serif;
}
.book:lang(zh-Hant) {
  --sans: "Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei", sans-serif;
  font-family: "Noto Serif CJK TC", "Songti TC", PMingLiU, serif;
}
/*
 * The size of the paper less the margins of @page, for the screen and for counting pages. It is
 * rounded up to whole pixels, as Chromium does when it prints.
 */
.book.a4 {
  --page-width: 688px;
  --page-height: 1002px;
}
.book.a5 {
  --page-width: 454px;
  --page-height: 673px;
  font-size: 8.5pt;
}
.book h1,
.book h2 {
  margin: 0;
  font-family: var(--sans);
  line-height: 1.35;
  text-align: center;
}
.book h1 {
  padding: 1em 0;
  font-size: 2.4em;
}
.book h2 {
  padding-bottom: 0.2em;
  font-size: 1.45em;
}
.book p {
  margin: 0;
}
.book nav {
  break-after: page;
}
.book ol {
  margin: 1em 0 0;
  padding: 0;
  list-style: none;
}
.book li {
  break-inside: avoid;
}
.book a {
  display: flex;
  align-items: last baseline;
  color: inherit;
  text-decoration: none;
}
.book small {
  margin-left: 0.6em;
  color: #444;
}
/* The page number, which the book's script works out, and the dotted line that leads to it. */
.book a[data-page]::before {
  content: "";
  flex: 1 0 1em;
  order: 1;
  margin: 0 0.4em;
  border-bottom: 0.3mm dotted #777;
}
.book a[data-page]::after {
  content: attr(data-page);
  order: 2;
  white-space: nowrap;
}
/*
 * A game that does not fit into the rest of a page starts on the next page. This is not set on the
 * article itself, because Chromium would then part the heading from the columns.
 */
.book nav ~ section {
  break-inside: avoid;
}
.book section + section {
  margin-top: 2.4em;
}
.book article {
  columns: 2;
  column-gap: 2em;
  column-rule: 0.15mm solid #bbb;
}
.book header {
  margin-bottom: 0.9em;
  padding-bottom: 0.5em;
  border-bottom: 0.3mm solid;
  column-span: all;
  break-inside: avoid;
  break-after: avoid;
  text-align: center;
}
.book header p {
  font-size: 0.9em;
}
.book header .players {
  font-size: 1.1em;
}
.book article > p:not([class]) {
  text-align: justify;
  text-indent: 1.2em;
}
.book:lang(zh) article > p:not([class]) {
  text-indent: 2em;
}
.book .main,
.book .result {
  margin: 0.25em 0;
  font-family: var(--sans);
  font-weight: bold;
}
.book .result {
  break-before: avoid;
  text-align: center;
}
/* A move number and its two moves. Their widths line the moves up in columns. */
.book .main > span {
  display: inline-block;
  min-width: 11.9em;
  white-space: nowrap;
}
.book .main i,
.book .main b {
  display: inline-block;
  box-sizing: border-box;
  padding-right: 0.3em;
  font-style: normal;
}
.book .main i {
  min-width: 2.3em;
  text-align: right;
}
.book .main b {
  min-width: 4.8em;
}
.book sub {
  margin-left: 0.3em;
  font-size: 0.75em;
  font-weight: normal;
  vertical-align: baseline;
}
.book .variation {
  margin: 0.3em 0 0.3em 0.4em;
  padding-left: 0.6em;
  border-left: 0.2mm solid #888;
}
.book article > .variation {
  margin-left: 1em;
  font-size: 0.92em;
}
.book .variation span {
  margin-right: 0.25em;
  font-family: var(--sans);
  white-space: nowrap;
}
.book figure {
  width: min(100%, 17em);
  margin: 0 auto;
  padding: 0.5em 0;
  break-inside: avoid;
  text-align: center;
}
.book figure svg {
  display: block;
  width: 100%;
}
.book figcaption {
  font-size: 0.9em;
}
.book figcaption b {
  margin-right: 0.6em;
  font-family: var(--sans);
}
.book .error {
  color: #b3261e;
}
@media screen {
  .book {
    max-width: var(--page-width);
    margin: auto;
    padding: 10mm 4mm;
  }
  .book nav {
    margin-bottom: 4em;
  }
}
@media screen and (max-width: 600px) {
  .book:not(.counting-pages) {
    font-size: 16px;
  }
  .book:not(.counting-pages) article {
    columns: 1;
  }
}
/* While the book's script counts the pages, each page is a column of one long row. */
.book.counting-pages {
  width: var(--page-width);
  max-width: none;
  height: var(--page-height);
  padding: 0;
  columns: var(--page-width);
  column-fill: auto;
  column-gap: 0;
}
.counting-pages nav {
  break-after: column;
}
`;var at=5,qt=`${Se}
:root { color-scheme: light }
body { max-width: none; padding: 0; background: none }
body > :not(.printout) { display: none !important }
.printout { display: block !important }`;function Ee(i,e){let t=i?.split(`
`).map(r=>r.trim());return e?.paragraphs??t?.filter(Boolean)??[]}var Le=class{constructor(e,t,r){l(this,"translator",e);l(this,"drawing",t);l(this,"request",r);l(this,"article",a("article"));l(this,"containers",[this.article]);l(this,"depth",0);l(this,"paragraph");l(this,"round");l(this,"needsNumber",!0);l(this,"diagrams",0);l(this,"drawn");let{tree:n}=r,{start:o,steps:s,result:d,faults:c}=n.game;this.article.append(this.header());let{comment:h,print:p,match:m}=n.notes(n.root),u=o&&o.split(" ")[0]!==Z.split(" ")[0];o!==null&&(u||p?.diagram||m)&&this.addDiagram(n.root),this.addComment(Ee(h,p));let v=0;for(let S of s)S===K?this.openVariation():S===U?this.closeVariation():this.addNode(n.nodes[++v]??n.root);let M=e.language==="en"?d:$(e,d);d!=="*"&&this.addBlock(a("p",{class:"result"},M));for(let{severity:S,message:ue}of c){let fe=y(ue,r.appearance.notation);S==="error"&&this.addBlock(a("p",{class:"error"},fe))}}header(){let{translator:e}=this,{game:t}=this.request.tree,r=O(t),n=x(r.Title)??E(e,r,t.file).title,o=[x(r.Red),x(r.Black)],s=o.some(Boolean)&&o.map(h=>h??"?").join(" – "),d=x(r.Annotator),c=[...[r.Event,r.Site,r.Date].map(x),H({...r,Variation:void 0}),d&&e.tr("Annotated by {name}",{name:d})].filter(h=>h&&h!==n);return a("header",{},a("h2",{},n),s!==n&&s!==!1&&a("p",{class:"players"},s),c.length>0&&a("p",{},c.join(" · ")))}addBlock(e){this.endParagraph(),this.containers[this.containers.length-1]?.append(e)}endParagraph(){this.paragraph=this.round=void 0,this.needsNumber=!0}addInline(...e){let t=this.paragraph??a("p",this.depth===0?{class:"main"}:{});this.paragraph||this.containers[this.containers.length-1]?.append(t),this.paragraph=t,t.append(...e)}openVariation(){if(this.needsNumber=!0,++this.depth>at){this.addInline("(");return}let e=a("div",{class:"variation"});this.addBlock(e),this.containers.push(e)}closeVariation(){if(this.needsNumber=!0,this.drawn=void 0,this.depth>at){let e=this.paragraph?.lastChild;e instanceof Text&&(e.data=e.data.trimEnd()),this.addInline(") ")}else this.endParagraph(),this.containers.pop();--this.depth}addNode(e){let{tree:t,current:r}=this.request,n=t.notes(e),o=!k(e);n.printBefore?.diagram&&o&&e.parent&&this.drawn!==e.parent&&this.addDiagram(e.parent,n.printBefore),this.addComment(Ee(n.before,n.printBefore)),this.addMove(e),this.drawn=void 0,o&&(n.print?.diagram||n.match||e===r)&&this.addDiagram(e),this.addComment(Ee(n.comment,n.print));let s=y(n.unplayed,this.request.appearance.notation);s&&this.addBlock(a("p",{},a("s",{},s)))}addMove(e){let{tree:t,appearance:r}=this.request,n=t.text(e,r.notation),o=t.notes(e).eval,s=[k(e)?a("s",{},n):n,o&&a("sub",{},o)],{number:d,side:c}=t.turn(e),h=this.needsNumber||c==="red";if(this.needsNumber=!1,this.depth>0){this.addInline(a("span",{},h&&t.moveNumberLabel(e),...s)," ");return}if(!this.round||c==="red"){let p=c==="black"&&a("b",{},"……");this.round=a("span",{},a("i",{},`${d}.`),p),this.addInline(this.round," ")}this.round.append(a("b",{},...s))}addComment(e){for(let[t,r]of e.entries()){if(this.depth===0){this.addBlock(a("p",{},r));continue}t>0&&this.endParagraph(),this.addInline(`${r} `),this.needsNumber=!0}}addDiagram(e,t){let r=!t,{translator:n}=this,{tree:o}=this.request,s=o.sceneAt(e),{side:d}=s.position,c=e===o.root&&r?o.game.task??Y(n,d):n.tr("{side} to move",{side:J(n,d)}),h=(t??o.notes(e).print)?.diagramName,p=n.tr("Diagram {number}",{number:++this.diagrams});this.addBlock(a("figure",{},this.drawing.picture(r?s:{...s,lastMove:void 0}),a("figcaption",{},a("b",{},p),h&&` (${h})`,` ${c}`))),this.drawn=e}};function lt(i,e,t,r){let n,o=()=>{n?.remove();let s=t();if(!s)return;let d=s.appearance.theme==="wood"?"white":s.appearance.theme,c=new L(e,{...s.appearance,theme:d}),{article:h}=new Le(i,c,s);n=a("div",{class:"printout",style:"display: none"},a("style",{media:"print"},qt)),n.attachShadow({mode:"open"}).append(a("style",{},Se),a("div",{class:"book",lang:i.language},h)),document.body.append(n)};addEventListener("beforeprint",o,{signal:r}),r.addEventListener("abort",()=>n?.remove())}var dt=`/*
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

/* The names above and below the board. */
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
.picture {
  width: min(480px, 100vw - 16px, (100svh - 210px) * 0.865 + 24px);
  min-width: 240px;
  max-width: none;
  padding: 12px;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: var(--paper);
  color: inherit;
}
.picture::backdrop {
  background: #0008;
}
.picture img {
  display: block;
  width: 100%;
  aspect-ratio: 0.865;
}
.picture p {
  margin-top: 6px;
  color: var(--faint);
  font-size: 0.85em;
  text-align: center;
}
.picture .tools {
  min-height: max(36px, var(--control));
  margin-top: 6px;
}
.picture a {
  display: grid;
  place-items: center;
  background: var(--accent);
  color: var(--on-accent);
  text-decoration: none;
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
.edited,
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
`;var jt=350,he=class{constructor(e,t,r){l(this,"host",e);l(this,"load",t);l(this,"options",r);l(this,"list");l(this,"current",-1);l(this,"whenOpen",Promise.resolve());l(this,"frame");l(this,"gameArea",a("div",{class:"place"}));l(this,"navigationBar");l(this,"listLayer");l(this,"listButton");l(this,"picture");l(this,"pictureLayer");l(this,"preferences");l(this,"listeners",new AbortController);l(this,"view");l(this,"link","");l(this,"linkTimer");let{translator:n}=r,o=n.language==="zh"?"chinese-simplified":"chinese";this.preferences=r.state?.preferences??{flip:r.flip??!1,style:r.style??o,notation:r.notation},this.list=new ne(n,r.variants??"",h=>{this.requestList(!1),this.open(h)}),r.state&&(this.list.search=r.state.search),this.listButton=f({class:"games","aria-expanded":"false"},()=>this.requestList(!this.isListOpen())),this.navigationBar=a("div",{class:"bar"},N("previous",n.tr("Previous game"),()=>this.openAdjacentGame(-1)),this.listButton,N("next",n.tr("Next game"),()=>this.openAdjacentGame(1))),this.picture=new pe(n,r.shapes,()=>this.picture.element.close()),this.frame=a("div",{class:r.ownsPage?"viewer":"viewer guest",lang:n.language,tabindex:-1},this.navigationBar,this.list.element,this.gameArea,this.picture.element),(e.shadowRoot??e.attachShadow({mode:"open"})).replaceChildren(a("style",{},Ze,dt),g("svg",{class:"natural-width",width:1100,height:0,"aria-hidden":"true"}),a("div",{class:"measured"},this.frame));let{signal:s}=this.listeners;if((r.ownsPage?document:this.frame).addEventListener("keydown",h=>this.onKeyDown(h),{signal:s}),r.links&&addEventListener("hashchange",()=>{this.openLink()},{signal:s}),r.ownsPage){this.listLayer=new W("list",p=>this.showList(p),s),this.pictureLayer=ot("picture",this.picture.element,()=>{},s);let h=()=>this.showsGame()&&e.getClientRects().length>0;lt(n,r.shapes,()=>h()?this.view?.printRequest:void 0,s)}let c=new ResizeObserver(()=>requestAnimationFrame(()=>this.fitToScreen()));c.observe(r.ownsPage?document.body:this.frame),s.addEventListener("abort",()=>c.disconnect())}get state(){return{search:this.list.search,preferences:this.preferences,game:this.current,address:this.showsGame()?this.view?.address:void 0}}get notation(){return this.view?.notation??this.preferences.notation}add(e){this.list.add(e),this.frame.classList.toggle("several",this.list.entries.length>1),this.list.entries.length>1&&this.listLayer?.follow(),this.showCount()}openLink(){let e=new URLSearchParams(this.options.links?location.hash.slice(1):""),t=Number(e.get("game"))-1,r=e.has("ply")?{ply:Number(e.get("ply")),line:e.get("line")??""}:void 0;return t in this.list.entries?this.open(t,r):this.open(0)}open(e,t){return this.whenOpen=this.show(e,t)}async show(e,t){this.current=e,this.list.highlight(e),this.showCount(),this.options.opened?.();let{translator:r,ply:n}=this.options;this.gameArea.setAttribute("aria-busy","true");let o;try{o=await this.load(e)}catch(c){o=c instanceof Error?c:new Error(String(c))}if(e!==this.current)return;this.gameArea.removeAttribute("aria-busy");let s=this.gameArea.matches(":focus-within");if(this.view?.close(),o instanceof Error){this.view=void 0,b(this.gameArea,a("p",{class:"card error",role:"alert"},r.tr("This game could not be shown: {why}",{why:o.message})));return}let d={follow:c=>this.follow(c),current:()=>new URL(this.link,location.href).href};this.view=new ce(o,{translator:r,preferences:this.preferences,shapes:this.options.shapes,theme:this.options.theme??"wood",showPicture:c=>this.showPicture(c),choose:this.options.choose,...this.options.links&&{links:d}}),b(this.gameArea,this.view.element),this.fitToScreen(),this.view.open(t??(n===void 0?void 0:{ply:n,line:""})),s&&this.frame.focus({preventScroll:!0})}find(e){this.list.search={...this.list.search,query:e},this.navigationBar.offsetHeight>0&&this.requestList(!0)}showsGame(){return this.view!==void 0&&!this.gameArea.hasAttribute("aria-busy")}close(){this.listeners.signal.aborted||(this.current=-1,this.view?.close(),this.listeners.abort(),clearTimeout(this.linkTimer),this.host.shadowRoot?.replaceChildren(a("slot")))}openAdjacentGame(e){let t=this.list.neighbour(e);return t!==void 0&&this.open(t),t!==void 0}showPicture(e){this.picture.prepare(e),this.writeLink(),this.pictureLayer?this.pictureLayer.open():this.picture.element.showModal()}fitToScreen(){let e=this.options.ownsPage?this.frame.getBoundingClientRect().top+scrollY:0;this.frame.style.setProperty("--above",`${Math.ceil(e+this.navigationBar.offsetHeight)}px`),this.view?.scrollToCurrentMove()}showCount(){let{translator:e}=this.options,t=this.list.gameNumbers[this.current]??0,r=this.list.counts.all.games,n=t>0?e.tr("Game {number} of {count}",{number:t,count:r}):e.trn("{count} game","{count} games",r);b(this.listButton,V("list"),n)}isListOpen(){return this.frame.classList.contains("listing")}requestList(e){this.listLayer?e?(this.writeLink(),this.listLayer.open()):this.listLayer.close():this.showList(e)}showList(e){this.isListOpen()!==e&&(this.frame.classList.toggle("listing",e),this.listButton.setAttribute("aria-expanded",String(e)),e?this.list.highlight(this.current):this.listButton.focus({preventScroll:!0}),this.fitToScreen(),this.writeLink())}follow({ply:e,line:t}){this.link=`#game=${this.current+1}&ply=${e}${t&&"&line="+t}`,clearTimeout(this.linkTimer),this.linkTimer=window.setTimeout(()=>this.writeLink(),jt)}writeLink(){this.link&&!this.isListOpen()&&history.replaceState(history.state,"",this.link)}onKeyDown(e){let[t]=e.composedPath(),r=t instanceof Element&&t.matches("input, select, textarea, dialog, dialog *"),n=this.frame.getClientRects().length===0;r||n||e.altKey||e.ctrlKey||e.metaKey||this.handleKey(e.key)&&(e.preventDefault(),e.stopPropagation())}handleKey(e){return e==="["||e==="]"?this.openAdjacentGame(e==="]"?1:-1):this.gameArea.getClientRects().length>0?this.view?.handleKey(e)??!1:(e==="Escape"&&this.requestList(!1),e==="Escape")}};function Wt(i){return q(i)?"openings":oe(i)?"tree":je(i.tags)}function Kt(i){let e=Wt(i),t=ke(i);return{kind:e,file:i.file,tags:e==="tree"?i.tags:O(i),result:i.result,severities:t.map(r=>r.severity),message:t[0]&&y(t[0].message,i.notation)}}var ct=new WeakMap;function pt(i,e,t){let r=o=>{let s=e[o];if(!s)throw new Error(t.translator.tr("there are no games"));return s};ct.get(i)?.close();let n=new he(i,r,t);return ct.set(i,n),n.add(e.map(Kt)),n.openLink(),n}var me=class{constructor(e,t){l(this,"language",e);l(this,"words",t);l(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let o=t[n]??"";return n==="count"?this.numbers.format(Number(o)):String(o)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function Ae(i){return`xiangqi ${i} ${location.pathname}`}function ht(i,e="sessionStorage"){try{return JSON.parse(window[e].getItem(Ae(i))??"null")??void 0}catch{return}}function mt(i,e,t="sessionStorage"){try{return window[t].removeItem(Ae(i)),e!==void 0&&window[t].setItem(Ae(i),JSON.stringify(e)),!0}catch{return!1}}function ut(i,e){addEventListener("pagehide",i,{signal:e}),document.addEventListener("visibilitychange",i,{signal:e})}function Ut(){let[i]=ve("settings");if(!i)return!1;let e=i.spellings.map(s=>s.map(d=>i.pieces[d]).join(" ")),t=ve("game").map(s=>({...s,spellings:e,opening:i.openings[s.opening??-1]})),r=a("div"),n=a("main",{id:"viewer"},a("h1",{},document.title),r);n.classList.toggle("titled",i.titled),document.body.append(n);let o=pt(r,t,{translator:new me(document.documentElement.lang,i.words),shapes:i.board,theme:i.theme??void 0,style:i.style,flip:i.flip,notation:i.notation??void 0,ply:i.ply??void 0,variants:i.variants??void 0,ownsPage:!0,links:!0,state:ht("viewer")});return ut(()=>mt("viewer",o.state)),!0}Be(Ut);})();
