// Made by tools/web/build-viewer.
"use strict";(()=>{var ht=Object.defineProperty;var mt=(i,e,t)=>e in i?ht(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var a=(i,e,t)=>mt(i,typeof e!="symbol"?e+"":e,t);function y(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function Me(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return y(i,...t),i}function l(i,e={},...t){return Me(document.createElement(i),e,t)}function u(i,e={},...t){return Me(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function g(i,e,...t){let r=l("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var ut={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16",back:"M20 12H4M10 6l-6 6 6 6",settings:"M4 7h16M4 17h16M9 4v6M15 14v6"};function G(i){return u("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},u("path",{d:ut[i]}))}function S(i,e,t){return g({class:i,title:e,"aria-label":e},t,G(i))}function I(i,e,t){let r=Object.entries(e).map(([s,o])=>l("option",{value:s},o)),n=l("select",{title:i,"aria-label":i},...r);return n.addEventListener("change",()=>t(n.value)),n}function R(i,e,t=e){let r=i.getBoundingClientRect().top+i.clientTop,n=e.getBoundingClientRect().top-r,s=t.getBoundingClientRect().bottom-r;if(n>=0&&s<=i.clientHeight)return;let o=Math.max(0,i.clientHeight-(s-n));i.scrollTop+=n-o/4}var ue=["chinese","chinese-traditional","wxf","iccs","uci","uci1","san","vietnamese"];function w(i,e){return(typeof i=="object"?i[ue.indexOf(e)]:i)??""}var Le=-1,Ne=-2,Pe=-3,j=["error","guess","repair","warning"];function _({tags:i,opening:e}){return{...i,...e}}function Ae(i,e){return e==="red"?i.tr("Red"):i.tr("Black")}function Ce(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function q(i,e){return{"1-0":i.tr("Red wins"),"0-1":i.tr("Black wins"),"1/2-1/2":i.tr("Draw"),"*":""}[e]}function F(i,e){return{error:i.tr("Error"),warning:i.tr("Warning"),repair:i.tr("Repaired"),guess:i.tr("Guessed")}[e]}function Oe(i){return{chinese:"马二进三","chinese-traditional":"馬二進三",wxf:"H2+3 (WXF)",iccs:"H0-G2 (ICCS)",uci:"h0g2 (UCI)",uci1:"h1g3 (UCI 1–10)",san:"Hg3 (SAN)",vietnamese:`M2.3 (${i.tr("Vietnamese")})`}}function Re(i,e){return new Map([["Title",i.tr("Title")],["Event",i.tr("Event")],["Round",i.tr("Round")],["Date",i.tr("Date")],["Site",i.tr("Site")],["Red",i.tr("Red")],["Black",i.tr("Black")],["RedTeam",i.tr("Red's team")],["BlackTeam",i.tr("Black's team")],["Opening",i.tr("Opening")],["Variation",i.tr("Variation")],["OpeningInChinese",i.tr("In Chinese")],["Annotator",i.tr("Annotator")],["Author",i.tr("Author")],["Source",i.tr("Source")],["TimeControl",i.tr("Time control")],["Repaired",i.tr("Repaired")],["Mover",i.tr("Played by")],["Judgement",i.tr("Judgement")],["Loss",i.tr("Winning chances lost")]]).get(e)??e}function T(i){return i&&/[^?.\s-]/.test(i)?i:void 0}function U(i){let e=[i.Opening,i.Variation].filter(T).join(" · ");return[i.ECCO,e].filter(T).join(" ")}function X(i,e,t=""){let[r,n]=[T(e.Red),T(e.Black)],s=r&&n?`${r} – ${n}`:r??n,o=[T(e.Title),T(e.Event)],c=r&&n?[s,...o]:[...o,s],[p=t||i.tr("Untitled game"),...h]=new Set(c.filter(m=>m!==void 0)),d=[...h,T(e.Date)].filter(m=>m!==void 0);return{title:p,details:d.join(" · ")}}var Y="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",A="abcdefghi";function fe(i){return i==="red"?"black":"red"}function V(i){return{file:A.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function C({file:i,rank:e}){return`${A.charAt(i)}${e}`}function J({file:i,rank:e}){return(9-e)*9+i}var P=class{constructor(e){a(this,"side");a(this,"moveNumber");a(this,"quietPlies");a(this,"letters");let[t="",r,,,n,s]=e.split(" ");this.letters=t.replace(/[\d/]/g,o=>".".repeat(Number(o)||0)).split(""),this.side=r==="b"?"black":"red",this.quietPlies=Number(n),this.moveNumber=Number(s)}play({from:e,to:t}){this.quietPlies=this.letters[J(t)]==="."?this.quietPlies+1:0,this.letters[J(t)]=this.letters[J(e)]??".",this.letters[J(e)]=".",this.side==="black"&&++this.moveNumber,this.side=fe(this.side)}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.quietPlies} ${this.moveNumber}`}};function O(i){let e=i.spelling?.split(" ")[ue.indexOf("uci")];return e===void 0?void 0:{from:V(e),to:V(e.slice(2))}}function L(i){return i.parent!==void 0&&i.spelling===void 0}function D(i){return i.parent!==void 0&&i.parent.replies[0]!==i}function $(i){let e=[];for(let t=i;t.parent;t=t.parent)e.push(t);return e.reverse()}function x(i){let e=[];for(let t=i;t;t=t.replies[0])e.push(t);return e}var Q=class{constructor(e){a(this,"game",e);a(this,"root",{number:0,ply:0,parent:void 0,replies:[],spelling:void 0});a(this,"steps",[this.root]);a(this,"startFen");a(this,"start");this.startFen=e.start??Y,this.start=new P(this.startFen);let t=[],r=this.root;for(let n of e.steps)if(n===Le)t.push(r),r=r.parent??this.root;else if(n===Ne)r=t.pop()??this.root;else{let s=r,o=e.spellings[n];r={number:this.steps.length,ply:s.ply+1,parent:s,replies:[],spelling:o},s.replies.push(r),this.steps.push(r)}}notes(e){return this.game.notes[e.number]??{}}hasComment(e){let{before:t,comment:r}=this.notes(e);return t!==void 0||r!==void 0}text(e,t){let{written:r,glyphs:n=""}=this.notes(e);return w(e.spelling?.split(" ")??r,t)+n}turn(e){let t=e.ply-(this.start.side==="red"?1:0);return{number:this.start.moveNumber+Math.floor(t/2),side:t%2===0?"red":"black"}}label(e){let{number:t,side:r}=this.turn(e);return`${t}${r==="red"?".":"…"}`}positionAt(e){let t=new P(this.startFen);for(let r of $(e).map(O))r&&t.play(r);return t}};function ge(i){let e=$(i).filter(D);return{ply:i.ply,line:e.map(t=>`${t.ply}.${t.parent?.replies.indexOf(t)??0}`).join("-")}}function $e(i,{ply:e,line:t}){let r=new Map(t.split("-").map(s=>s.split(".").map(Number))),n=i;for(;n.ply<e;){let s=n.replies[r.get(n.ply+1)??0];if(!s)break;n=s}return n}var Z=20;function ve(i,e){return i.game.faults.filter(t=>t.step===void 0||t.step===e.number)}function Be({points:i},e){let t=e==="uci1"||e==="san"?1:0;return i.map(V).map(r=>({point:r,name:`${A.charAt(r.file)}${r.rank+t}`}))}function be({faults:i}){return j.flatMap(e=>i.find(t=>t.severity===e)??[])}function Ge(i){let e=x(i.root),t=be(i.game).find(n=>n.severity==="repair"||n.severity==="guess"),r=i.game.faults.some(n=>n.code==="result-mismatch");return e.find(L)??(r?e.pop():void 0)??i.steps.find(L)??i.steps[t?.step??0]??i.root}function He(i){return i.replace(/^[a-zà-ỹ]+ /,e=>e.charAt(0).toUpperCase()+e.slice(1))}function ft(i,e,t,r){let{candidates:n=[],chosen:s}=e;return s?l("div",{class:"chips choices"},g({class:"chip"},()=>r(s,!1),i.tr("Undo this choice"))):n.length>0&&l("div",{class:"chips choices"},l("span",{},e.severity==="guess"?i.tr("Or choose the move that was played:"):i.tr("Choose the move that was played:")),...n.map(({id:o,words:c})=>g({class:"chip"},()=>r(o,!0),w(c,t))))}function Ie(i,e,t,r,n,s){let o=d=>`${e.label(d)} ${e.text(d,r)}`,c=ve(e,t).map(d=>{let[m,f,v]=d.excerpt??[],M=[e.game.file,d.line&&i.tr("line {line}",{line:d.line}),i.language==="en"&&d.code];return l("div",{class:`card ${d.severity}`},l("strong",{},d.chosen?i.tr("Your choice"):F(i,d.severity),d.step!==void 0&&` · ${o(t)}`),l("p",{},He(w(d.message,r))),...d.advice.map(he=>l("p",{class:"advice"},He(w(he,r)))),s&&ft(i,d,r,s),f!==void 0&&l("code",{},m,l("mark",{},f),v),l("small",{},M.filter(Boolean).join(" · ")))}),p=e.game.faults.flatMap(d=>{let m=d.step===void 0?void 0:e.steps[d.step];return m&&m!==t?{fault:d,at:m}:[]}),h=p.slice(0,Z).map(({fault:d,at:m})=>g({class:`chip ${d.severity}`},()=>n(m),`${F(i,d.severity)} · ${o(m)}`));return p.length>Z&&h.push(g({class:"chip"},()=>{let d=p.slice(Z).find(({at:m})=>m.number>t.number)??p[Z];d&&n(d.at)},i.tr("More…"))),h.length>0?[...c,l("div",{class:"chips"},...h)]:c}function Fe(i){return i.Mover===void 0?"game":"problem"}var W=100,gt={"1-0":"1–0","0-1":"0–1","1/2-1/2":"½–½","*":""},ee=class{constructor(e,t,r){a(this,"speaker",e);a(this,"open",r);a(this,"element");a(this,"entries",[]);a(this,"found",[]);a(this,"counts",Object.fromEntries(["all",...j].map(e=>[e,{games:0,files:0}])));a(this,"numbers",[]);a(this,"searchForms",[]);a(this,"variants",new Map);a(this,"query");a(this,"filter");a(this,"kinds");a(this,"count",l("span",{role:"status"}));a(this,"rows",l("div",{class:"rows"}));a(this,"earlier");a(this,"later");a(this,"begin",0);a(this,"end",0);a(this,"current",-1);let n=Array.from(t);for(let c=0;c<n.length;c+=2)this.variants.set(n[c]??"",n[c+1]??"");let s=e.tr("Search players, events, openings");this.query=l("input",{type:"search",placeholder:s,"aria-label":s});let o={all:e.tr("All"),error:e.tr("With errors"),guess:e.tr("Repaired by a guess"),repair:e.tr("Repaired"),warning:e.tr("With warnings")};this.filter=I(e.tr("Show"),o,()=>this.update()),this.kinds={game:e.tr("Game"),problem:e.tr("Problem"),file:e.tr("File"),openings:e.tr("Openings"),tree:e.tr("Tree of moves")},this.earlier=g({class:"more"},()=>this.drawEarlier(),e.tr("More…")),this.later=g({class:"more"},()=>this.drawUpTo(this.end+W),e.tr("More…")),this.rows.append(this.earlier,this.later),this.query.addEventListener("input",()=>this.update()),this.query.addEventListener("keydown",c=>{c.key==="Enter"&&!c.isComposing&&this.found[0]!==void 0&&(r(this.found[0]),this.rows.querySelector(".row")?.focus())}),this.rows.addEventListener("scroll",()=>{let{scrollTop:c,scrollHeight:p,clientHeight:h}=this.rows;c+2*h>p&&this.later.click()}),this.element=l("nav",{class:"list","aria-label":e.tr("Games")},this.query,l("p",{},this.count,this.filter),this.rows)}get search(){return{query:this.query.value,filter:this.filter.value}}set search({query:e,filter:t}){this.query.value=e,this.filter.value=t,this.update()}add(e){let t=this.test();for(let r of e){let n=this.entries.push(r)-1,s=r.kind==="file"?"files":"games";for(let o of["all",...r.severities])++this.counts[o][s];this.numbers.push(r.kind==="file"?0:this.counts.all.games),r.kind!=="game"&&r.kind!=="file"&&this.element.classList.add("mixed"),t(n)&&this.found.push(n)}this.offerFilters(),this.drawUpTo(Math.max(this.end,W))}mark(e){this.current=e;let t=this.found.indexOf(e);t>=0&&(t<this.begin||t>=this.end)&&this.drawFrom(Math.max(0,t-W/2)),this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");let r=t>=0&&this.rows.children[t-this.begin+1];r instanceof HTMLElement&&(r.setAttribute("aria-current","true"),R(this.rows,r))}neighbour(e){return e>0?this.found.find(t=>t>this.current):this.found.filter(t=>t<this.current).pop()}searchForm(e){return e.normalize("NFKD").toLowerCase().replace(/[\p{M} ]/gu,"").replaceAll("đ","d").replace(/\p{sc=Han}/gu,t=>this.variants.get(t)??t)}test(){let e=this.query.value.split(/\s+/).map(r=>this.searchForm(r)).filter(Boolean),{filter:t}=this.search;return r=>{var o;let n=this.entries[r];if(!n||t!=="all"&&!n.severities.includes(t))return!1;if(e.length===0)return!0;let s=(o=this.searchForms)[r]??(o[r]=this.searchForm([...Object.values(n.tags),n.file,n.result,n.kind!=="game"&&this.kinds[n.kind]].filter(Boolean).join(`
`)));return e.every(c=>s.includes(c))}}offerFilters(){let e=Array.from(this.filter.options);for(let t of e){let{games:r,files:n}=this.counts[t.value];t.hidden=t.disabled=r+n===0&&!t.selected}this.filter.hidden=e.filter(t=>!t.hidden).length<2}update(){this.offerFilters(),this.found=[...this.entries.keys()].filter(this.test()),this.drawFrom(0),this.rows.scrollTop=0}drawFrom(e){this.begin=this.end=e,this.rows.replaceChildren(this.earlier,this.later),this.drawUpTo(e+W)}drawEarlier(){let e=Math.max(0,this.begin-W),t=this.rows.scrollHeight;this.earlier.after(...this.found.slice(e,this.begin).map(r=>this.row(r))),this.begin=e,this.drawUpTo(this.end),this.rows.scrollTop=this.rows.scrollHeight-t}drawUpTo(e){let t=this.found.slice(this.end,e);this.later.before(...t.map(s=>this.row(s))),this.end+=t.length,this.earlier.hidden=this.begin===0,this.later.hidden=this.end===this.found.length;let{speaker:r}=this,n=this.counts.all.files&&this.found.filter(s=>this.numbers[s]===0).length;this.count.textContent=r.trn("{count} game","{count} games",this.found.length-n)+(n>0?` · ${r.trn("{count} file with a fault","{count} files with faults",n)}`:"")}row(e){let t=this.entries[e];if(!t)throw new RangeError(`there is no game ${e}`);let{title:r,details:n}=X(this.speaker,t.tags,t.file?.replace(/.*\//,"")),[s]=t.severities;return g({class:`row ${s??"sound"}`,...e===this.current&&{"aria-current":"true"}},()=>this.open(e),l("span",{class:"number"},String(this.numbers[e]||"")),l("b",{},r),l("span",{class:"outcome"},s?F(this.speaker,s):gt[t.result]),l("small",{},l("span",{class:`kind ${t.kind}-kind`},this.kinds[t.kind]),t.message??[n,U(t.tags)].filter(Boolean).join(" · ")),t.file&&t.file!==r&&vt(t.file))}};function vt(i){let e=i.lastIndexOf("/")+1;return l("small",{class:"file",title:i},l("span",{},i.slice(0,e)),l("span",{},i.slice(e)))}var De=String.raw`(([\d,.]+)\s?(?:games?|局|ván))(?:[;；]\s*(.*))?`,We=new RegExp(`^${De}$`,"s"),bt=new RegExp(String.raw`^(.+?)[:：]\s*${De}$`),ze=/([\d.,]+%)\s*[(（](\+(\d+)\s=(\d+)\s-(\d+))[)）]/,Ve=/Red|红|紅|Đỏ/i;function te({steps:i,notes:e}){let t=0;for(let r of i)r>=0&&++t;for(let r=0;r<=t;++r){let{comment:n="",before:s}=e[r]??{};if((r>0||n)&&!(We.test(n)&&s===void 0))return!1}return t>0&&!i.includes(Pe)}function Ke(i){let e=(ze.exec(i)?.slice(3)??[]).map(t=>{let r=l("i");return r.style.flexGrow=t,r});return l("span",{class:"shares"},...e)}function je(i,e,t,r,n){let[,s,,o=""]=We.exec(i.notes(e).comment??"")??[];return g({class:r?"tally chosen":"tally"},n,l("b",{},t),l("span",{},s),Ke(o),l("small",{},o))}function re({steps:i,notes:e}){if(i.length>0)return;let t=[];for(let r of(e[0]?.comment??"").split(`
`)){let[,n,,s,o=""]=bt.exec(r)??[];if(n===void 0||s===void 0)return;t.push({name:n,games:s,scores:o.split(/(?<=[)）])[;；]/)})}return t}function _e(i,e){let t=e.some(({scores:o})=>o.length>1),r=(o="")=>{let[,c="–",p]=ze.exec(o)??[];return l("td",{},c,p&&Ke(o),p&&l("small",{},p))},n=[i.tr("Opening"),i.tr("Number of games")];t?n.push(i.tr("Score"),i.tr("As Red"),i.tr("As Black")):n.push(i.tr("Red's score"));let s=e.map(({name:o,games:c,scores:[p,...h]})=>l("tr",{},l("th",{scope:"row"},o),l("td",{},c),r(p),t&&r(h.find(d=>Ve.test(d))),t&&r(h.find(d=>!Ve.test(d)))));return l("table",{class:"openings"},l("thead",{},l("tr",{},...n.map(o=>l("th",{scope:"col"},o)))),l("tbody",{},...s))}function qe(i,e,t){let{file:r,result:n}=e,s=t?_(e):e.tags,{title:o,details:c}=X(i,s,r),p=U(s),d=Object.entries(s).filter(([f])=>f!=="Repaired"||e.faults.length===0).map(([f,v])=>[Re(i,f),v]);r&&d.push([i.tr("File"),r]);let m=l("dl");for(let[f,v]of d)m.append(l("dt",{},f),l("dd",{},v));return{header:l("header",{},l("h2",{title:o},o),n!=="*"&&l("span",{class:"score"},q(i,n))),about:l("div",{class:"about"},p!==""&&l("p",{class:"opening"},p),d.length>0&&l("details",{},l("summary",{},c||i.tr("Details")),m))}}var k=60,ye=42,we=56,Ue=2*ye+8*k,ie=2*we+9*k,H=27,yt={chinese:{red:"帥仕相傌俥炮兵",black:"將士象馬車砲卒"},"chinese-simplified":{red:"帅仕相马车炮兵",black:"将士象马车炮卒"},western:{red:"KAEHRCP",black:"KAEHRCP"}},N=i=>ye+i*k,E=i=>we+i*k;function wt(){let i="";for(let e=0;e<10;++e)i+=`M${N(0)} ${E(e)}H${N(8)}`;for(let e=0;e<9;++e){let t=e%8===0?"L":"M";i+=`M${N(e)} ${E(0)}V${E(4)}${t}${N(e)} ${E(5)}V${E(9)}`}for(let e of[0,7])i+=`M${N(3)} ${E(e)}l${2*k} ${2*k}m0 ${-2*k}l${-2*k} ${2*k}`;for(let{point:e,piece:t}of new P(Y).pieces())for(let r of"cp".includes(t.kind)?[-1,1]:[])if(!(e.file+r<0||e.file+r>8))for(let n of[-1,1])i+=`M${N(e.file)+r*13} ${E(e.rank)+n*5}h${-8*r}v${8*n}`;return i}function Xe(i,e,t){let r=t.map((n,s)=>u("stop",{offset:s/(t.length-1),"stop-color":n}));return u(i,e,...r)}function B(i,e,t,r,n=""){return u("text",{x:i,y:e+t*.36,"font-size":t,class:n},r)}var ne=class{constructor(e){a(this,"speaker",e);a(this,"element");a(this,"content",u("g",{"aria-hidden":"true"}));a(this,"look",{flip:!1,style:"chinese",notation:"chinese"});this.element=u("svg",{class:"board",viewBox:`0 0 ${Ue} ${ie}`,role:"img"},u("defs",{},Xe("linearGradient",{id:"wood",x2:"1",y2:"1"},["#f2d9a6","#ebcb90","#e3bd7d"]),Xe("radialGradient",{id:"ivory",cx:"0.38",cy:"0.3",r:"0.8"},["#fffdf5","#fbf0d5","#e6cf9f"])),u("rect",{class:"wood",width:Ue,height:ie,rx:12,fill:"url(#wood)"}),u("path",{class:"grid",d:wt()}),u("rect",{class:"frame",x:ye-6,y:we-6,width:8*k+12,height:9*k+12}),this.content)}show(e,t,r){this.look=t;let n=e.position.pieces(),s=n.find(({piece:h})=>e.check&&h.kind==="k"&&h.side===e.position.side),o=new Map(n.map(({point:h,piece:d})=>[C(h),this.piece(h,d)])),c=r&&o.get(C(r.to));if(y(this.content,...this.lettering(),e.lastMove&&this.circle(e.lastMove.from,11,"from"),e.lastMove&&this.circle(e.lastMove.to,H+3,"to"),s&&this.circle(s.point,H+4,"check"),...o.values(),c,...e.marks.flatMap(({point:h,name:d})=>this.mark(h,d,o.has(C(h)))),...e.branches.map(h=>this.arrow(h,"branch")),e.chosen&&this.arrow(e.chosen,"branch chosen")),c&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let h=[r.from,r.to].map(d=>({transform:`translate(${this.centre(d).join("px,")}px)`}));c.animate(h,{duration:160,easing:"ease-out"})}let p=n.map(({point:h,piece:d})=>`${Ce(this.speaker,d)} ${C(h)}`);this.element.setAttribute("aria-label",this.speaker.tr("Board: {pieces}",{pieces:p.join(", ")}))}centre({file:e,rank:t}){return this.look.flip?[N(8-e),E(t)]:[N(e),E(9-t)]}circle(e,t,r){let[n,s]=this.centre(e);return u("circle",{cx:n,cy:s,r:t,class:r,"data-point":C(e)})}mark(e,t,r){let[n,s]=this.centre(e),o=r?H+3:13;return[this.circle(e,o,"fault"),B(n+o*.8,s-o,19,t,"name")]}piece(e,{side:t,kind:r}){let{style:n}=this.look;return u("g",{class:`piece ${t} ${n}`,transform:`translate(${this.centre(e).join()})`,"data-point":C(e)},u("circle",{class:"shadow",cx:1,cy:2.5,r:H}),u("circle",{class:"disc",r:H-.5,fill:"url(#ivory)"}),u("circle",{class:"ring",r:H-4.5}),B(0,0,31,yt[n][t].charAt("kabnrcp".indexOf(r))))}arrow({from:e,to:t},r){let[[n,s],[o,c]]=[this.centre(e),this.centre(t)],p=Math.hypot(o-n,c-s),h=Math.atan2(c-s,o-n)*180/Math.PI,d=`M20 -4H${p-20}v-8L${p} 0l-20 12v-8H20z`;return u("path",{class:r,d,transform:`translate(${n},${s}) rotate(${h})`})}lettering(){let{style:e,notation:t,flip:r}=this.look,n={chinese:"楚河漢界","chinese-simplified":"楚河汉界",western:""}[e],s=Array.from(n,(d,m)=>B(N([1.4,2.6,5.4,6.6][m]??0),E(4.5),32,d,"river")),o=["iccs","uci","uci1","san"].includes(t),[c,p]=r?[14,ie-14]:[ie-14,14];for(let d=0;d<9;++d){let[m]=this.centre({file:d,rank:0}),f=t.startsWith("chinese")?"九八七六五四三二一":"987654321";s.push(B(m,c,16,(o?A:f).charAt(d),"label"),B(m,p,16,(o?A:"123456789").charAt(d),"label"))}let h=t==="uci1"||t==="san"?1:0;for(let d=0;d<(o?10:0);++d)s.push(B(8,this.centre({file:0,rank:d})[1],13,String(d+h),"label"));return s}};var xt=1500;function xe(i,e,t){let r=async()=>{try{await navigator.clipboard.writeText(t()),n.textContent=i.tr("Copied"),setTimeout(()=>n.textContent=e,xt)}catch{let s=n.parentElement;s?.querySelector(".to-copy")?.remove();let o=l("textarea",{class:"to-copy",readonly:"","aria-label":e});o.value=t(),s?.append(o),o.focus(),o.select()}},n=g({"aria-live":"polite"},()=>{r()},e);return n}var kt=.368208,St=42,Tt=new Map([["??",{kind:"blunder",radius:6}],["?",{kind:"mistake",radius:4.5}],["?!",{kind:"inaccuracy",radius:3}]]);function Je(i,e){let t=i.notes(e).glyphs?.split(" ")??[];return[...Tt].find(([r])=>t.includes(r))?.[1]}function Ye(i){let e=i;for(let t=i;t.parent;t=t.parent)t.parent.replies[0]!==t&&(e=t.parent);return e}function se(i,e,t){let r=x(i.root).filter(o=>Je(i,o)),n=Ye(e),s=n===e?e.ply:n.ply+1;return t<0&&r.reverse(),r.find(o=>(o.ply-s)*t>0)??r[0]}function Qe(i,e){let t=i.notes(e).eval;if(t!==void 0)return t==="#0"?i.turn(e).side==="red"?1:-1:t.startsWith("#")?t.startsWith("#-")?-1:1:2/(1+Math.exp(-kt*Number(t)))-1}function ke(i,e,t){let r=e.notes(t).eval;if(!r?.startsWith("#"))return r;let n=Qe(e,t)===1,s=Math.abs(Number(r.slice(1)));return s===0?n?i.tr("Red wins"):i.tr("Black wins"):n?i.tr("Red mates in {count}",{count:s}):i.tr("Black mates in {count}",{count:s})}var z=class{constructor(e,t,r,n){a(this,"speaker",e);a(this,"tree",t);a(this,"element");a(this,"line");a(this,"slider");a(this,"cursor",u("line",{class:"cursor",y1:0,y2:"100%"}));a(this,"value",l("b",{class:"value"}));this.line=x(t.root);let s=this.line.length-1,o=u("svg",{"aria-hidden":"true"},...this.curves(),this.cursor,this.marks());this.slider=l("div",{class:"graph",role:"slider",tabindex:0,"aria-label":e.tr("Evaluation from Red's side, move by move"),"aria-valuemin":0,"aria-valuemax":s},o),this.slider.addEventListener("click",c=>{let p=c.target instanceof SVGElement?c.target.dataset.ply:void 0,{left:h,width:d}=o.getBoundingClientRect(),m=Number(p??Math.round((c.clientX-h)/d*s));r(this.line[Math.max(0,Math.min(m,s))])}),this.element=l("div",{class:"evaluation"},this.slider,this.value,se(t,t.root,1)&&g({},n,e.tr("Next mistake")))}static isWanted(e){return x(e.root.replies[0]).some(t=>e.notes(t).eval!==void 0)}show(e,t){let r=Ye(e);for(let s of["x1","x2"])this.cursor.setAttribute(s,this.across(r));this.cursor.classList.toggle("aside",r!==e);let n=ke(this.speaker,this.tree,e);y(this.value,n),this.slider.setAttribute("aria-valuenow",String(r.ply)),this.slider.setAttribute("aria-valuetext",n?`${t}, ${n}`:t)}across(e){return`${100*e.ply/(this.line.length-1)}%`}down(e){let t=Qe(this.tree,e);return t===void 0?void 0:Math.round(10*(50-St*t))/10}curves(){let e=this.line.map(s=>this.down(s)),[t,r]=["",""];e.forEach((s,o)=>{if(s===void 0)return;let c=e[o-1]===void 0;t+=c?`M${o} ${s}h0`:`L${o} ${s}`,r+=`${c?`M${o} 50`:""}L${o} ${s}${e[o+1]===void 0?"V50z":""}`});let n=(s,o,c,p)=>u("svg",{class:s,y:`${o}%`,height:`${c}%`,viewBox:`0 ${o} ${e.length-1} ${c}`,preserveAspectRatio:"none"},u("path",{d:p}));return[n("red-leads",0,50,r),n("black-leads",50,50,r),u("line",{class:"level",x2:"100%",y1:"50%",y2:"50%"}),n("curve",0,100,t)]}marks(){let e=u("g");for(let t of this.line){let r=Je(this.tree,t);if(!r)continue;let[n,s]=[this.across(t),`${this.down(t)??50}%`],o=`${this.tree.label(t)} ${this.tree.notes(t).glyphs??""}`;e.append(u("circle",{class:r.kind,cx:n,cy:s,r:r.radius,"data-ply":t.ply},u("title",{},o)))}return e}};var Et=1500,Mt=4e3,K=600,Lt=8,Nt=new Map([["!","good"],["!!","good"],["?","poor"],["??","poor"],["?!","doubtful"]]),oe=class{constructor(e,t,r,n){a(this,"speaker",e);a(this,"tree",t);a(this,"go",r);a(this,"oneLine",n);a(this,"element");a(this,"buttons",new Map);a(this,"sizes");a(this,"unfolded",new Set);a(this,"path",[]);a(this,"notation");a(this,"current");this.element=l("div",{class:"moves",role:"group","aria-label":e.tr("Moves")});let s=new Uint32Array(t.steps.length).fill(1);for(let{number:o,parent:c}of[...t.steps].reverse())c&&(s[c.number]=(s[c.number]??0)+(s[o]??0));this.sizes=s}show(e,t){let r=this.element.matches(":focus-within"),n=e.parent?e:e.replies[0];if(t!==this.notation||n&&!this.buttons.has(n)){this.notation=t,this.path=$(e),this.buttons.size>Mt&&(this.unfolded=new Set);for(let s of this.path.filter(D))this.unfolded.add(s);this.draw(t)}return this.current?.removeAttribute("aria-current"),this.current&&(this.current.tabIndex=-1),this.current=this.buttons.get(e)??this.buttons.values().next().value,this.current?(this.current.tabIndex=0,e.parent===void 0?(this.element.scrollTop=0,!1):(this.current.setAttribute("aria-current","step"),this.reveal(),r&&this.current.focus({preventScroll:!0}),r)):!1}reveal(){let e=this.current;if(!e?.hasAttribute("aria-current"))return;let t=e;for(;t.nextElementSibling?.classList.contains("remark");)t=t.nextElementSibling;R(this.element,e,t)}draw(e){let{tree:t}=this,r=document.createDocumentFragment();this.buttons.clear(),r.append(...this.remarks(t.root,e,"p"));let n=this.oneLine?[...this.path,...x((this.path[this.path.length-1]??t.root).replies[0])]:x(t.root.replies[0]),{steps:s,earlier:o,later:c}=this.partOf(n);o&&r.append(o);let p=!1;for(let d of s){let{before:m}=t.notes(d),{number:f,side:v}=t.turn(d);m&&r.append(l("p",{class:"comment"},m)),(v==="red"||!p||m)&&(r.append(l("span",{class:"number","aria-hidden":"true"},String(f))),v==="black"&&r.append(l("span",{class:"gap","aria-hidden":"true"},"…")));let M=this.moveButton(d,e,"");r.append(M,...this.remarks(d,e,"p")),this.oneLine||this.drawAlternatives(r,d,e,0),p=r.lastChild===M}c&&r.append(c),t.game.result!=="*"&&r.append(l("p",{class:"result"},q(this.speaker,t.game.result)));let{scrollTop:h}=this.element;this.element.replaceChildren(r),this.element.scrollTop=h}drawAlternatives(e,t,r,n){let s=o=>{let c=l("p",{class:o});return c.style.setProperty("--depth",String(Math.min(n,Lt))),e.appendChild(c)};for(let o of t.parent?.replies.slice(1)??[]){let c=s("variation begins"),p=this.sizes[o.number]??0;if(this.tree.steps.length>Et&&p>1&&!this.unfolded.has(o)){let f=`${this.tree.label(o)} ${this.tree.text(o,r)}`,v=l("small",{},this.speaker.trn("{count} ply","{count} plies",p));c.append(g({class:"move folded",tabindex:-1},()=>this.go(o),f,v));continue}let{steps:h,earlier:d,later:m}=this.partOf(x(o));d&&c.append(d);for(let f of h){e.lastChild!==c&&(c=s("variation"));let{before:v}=this.tree.notes(f);v&&c.append(l("span",{class:"comment"},v));let M=this.tree.turn(f).side==="red"||!(c.lastChild instanceof HTMLButtonElement);c.append(this.moveButton(f,r,M?this.tree.label(f):""),...this.remarks(f,r,"span")),f!==o&&this.drawAlternatives(e,f,r,n+1)}m&&c.append(m)}}partOf(e){if(e.length<=K)return{steps:e};let t=e.filter(s=>this.path[s.ply-1]===s).length,r=Math.max(0,Math.min(t-K/2,e.length-K)),n=s=>s&&g({class:"more",tabindex:-1},()=>this.go(s),this.speaker.tr("More…"));return{steps:e.slice(r,r+K),earlier:n(e[r-1]),later:n(e[r+K])}}moveButton(e,t,r){let n=this.tree.text(e,t),{glyphs:s,eval:o}=this.tree.notes(e),c=s?.split(" ")[0]??"",p=L(e)?"bad":Nt.get(c)??"",h=g({class:`move ${p}`,tabindex:-1,"aria-label":`${this.tree.label(e)} ${n}`},()=>this.go(e),r!==""&&l("small",{},r),n,o&&l("small",{class:"eval"},o));return h.classList.toggle("commented",!this.oneLine&&this.tree.hasComment(e)),this.buttons.set(e,h),h}remarks(e,t,r){if(this.oneLine)return[];let{comment:n,ruling:s,unplayed:o}=this.tree.notes(e),c={comment:n,ruling:w(s,t),unplayed:o&&this.speaker.tr("Not played: {moves}",{moves:w(o,t)})};return Object.entries(c).flatMap(([p,h])=>h?l(r,{class:`remark ${p}`},h):[])}};var ae=class{constructor(e,t){a(this,"tree",e);a(this,"isTallied",t);a(this,"faults",l("div",{class:"faults"}));a(this,"branches",l("div",{class:"branches chips"}));a(this,"caption",l("p",{class:"caption","aria-hidden":"true"}));a(this,"element",l("div",{class:"notes"},this.caption,this.faults,this.branches));t&&(this.branches.className="branches tallies");let r=e.steps.some(n=>e.hasComment(n)||n.replies.length>1);this.element.classList.toggle("roomy",r&&!t),this.element.addEventListener("scroll",()=>this.markWhetherCut())}show(e,t,r,n){let{before:s,comment:o,ruling:c}=this.tree.notes(e),p=!this.isTallied&&this.tree.hasComment(e);y(this.caption,l("b",p?{class:"commented"}:{},r),n&&`${n} `,[s,o,w(c,t)].filter(Boolean).join(`
`)),this.caption.hidden=L(e),this.element.classList.toggle("explaining",this.faults.querySelector(".card")!==null),this.element.scrollTop=0,this.markWhetherCut()}markWhetherCut(){let{scrollTop:e,scrollHeight:t,clientHeight:r}=this.element;this.element.classList.toggle("cut",t-e-r>2)}};var Pt=1200,At=30,Ct=6,le=class{constructor(e,t){a(this,"options",t);a(this,"element");a(this,"speaker");a(this,"preferences");a(this,"tree");a(this,"tallied");a(this,"board");a(this,"moves");a(this,"graph");a(this,"players",{top:l("p"),bottom:l("p")});a(this,"notes");a(this,"voice",l("p",{class:"unseen",role:"status"}));a(this,"buttons");a(this,"step");a(this,"choice",0);a(this,"timer");let{speaker:r}=t;this.speaker=r,this.preferences=t.preferences,this.tree=new Q(e),this.step=this.tree.root,this.tallied=te(e),this.notes=new ae(this.tree,this.tallied),this.board=new ne(r),this.moves=new oe(r,this.tree,p=>this.go(p),this.tallied),z.isWanted(this.tree)&&(this.graph=new z(r,this.tree,p=>this.go(p),()=>this.goToMistake(1))),this.buttons={first:S("first",r.tr("Start"),()=>this.go(this.tree.root)),previous:S("previous",r.tr("Previous move"),()=>this.back()),next:S("next",r.tr("Next move"),()=>this.forward()),last:S("last",r.tr("End of the line"),()=>this.go(x(this.step).pop())),play:S("play",r.tr("Play by itself"),()=>this.togglePlay()),flip:S("flip",r.tr("Flip the board"),()=>this.prefer({flip:!this.preferences.flip}))},this.followTouches();let n=re(e),{header:s,about:o}=qe(r,e,!this.tallied),c;n?c=[s,_e(r,n)]:e.start===null&&(c=[s,o,this.notes.faults,this.tree.steps.length>1&&this.moves.element]),this.element=c?l("article",{class:"boardless"},...c,this.voice):l("article",{class:this.tallied?"game tallied":"game"},s,l("div",{class:"stage"},this.players.top,this.board.element,this.players.bottom),l("div",{class:"controls"},...Object.values(this.buttons)),this.notes.element,this.graph?.element,o,this.moves.element,this.tools(),this.voice)}get address(){return ge(this.step)}get notation(){return this.preferences.notation??this.tree.game.notation}open(e){let{root:t}=this.tree;this.go(e?$e(t,e):Ge(this.tree))}close(){this.stopPlay()}reveal(){this.moves.reveal(),this.notes.markWhetherCut()}pressKey(e){if(!this.board.element.isConnected)return!1;let t=this.step.replies.length,r=s=>{this.choice=(this.choice+s+t)%t,this.draw();let o=this.step.replies[this.choice];o&&(this.voice.textContent=this.tree.text(o,this.notation))},n={ArrowLeft:()=>this.back(),ArrowRight:()=>this.forward(),Home:()=>this.buttons.first.click(),End:()=>this.buttons.last.click(),f:()=>this.buttons.flip.click(),F:()=>this.buttons.flip.click(),...this.variationStart()&&{Escape:()=>this.leaveVariation()},...se(this.tree,this.step,1)&&{m:()=>this.goToMistake(1),M:()=>this.goToMistake(-1)},...t>1&&{ArrowUp:()=>r(-1),ArrowDown:()=>r(1)}};return n[e]?.(),e in n}look(){return{...this.preferences,notation:this.notation}}prefer(e){Object.assign(this.preferences,e),this.draw()}back(){this.go(this.step.parent)}forward(){this.go(this.step.replies[this.choice])}goToMistake(e){this.go(se(this.tree,this.step,e))}variationStart(){return $(this.step).filter(D).pop()}leaveVariation(){this.go(this.variationStart()?.parent)}go(e,t=!1){if((!t||!e)&&this.stopPlay(),!e)return;let r=e.parent===this.step?O(e):void 0,n=this.step.parent===e?O(this.step):void 0;n&&(r={from:n.to,to:n.from}),this.choice=0,this.step=e,this.draw(r),this.options.links?.follow(ge(e))}togglePlay(){if(this.timer!==void 0){this.stopPlay();return}let e=()=>this.go(this.step.replies[this.choice],!0);this.timer=window.setInterval(e,Pt),this.showPlay(),e()}stopPlay(){clearInterval(this.timer),this.timer=void 0,this.showPlay()}showPlay(){let e=this.timer!==void 0;this.buttons.play.getAttribute("aria-pressed")!==String(e)&&(this.buttons.play.setAttribute("aria-pressed",String(e)),y(this.buttons.play,G(e?"pause":"play")))}followTouches(){let e=this.board.element,t;e.addEventListener("pointerdown",r=>t=r.button===0?r.clientX:void 0),e.addEventListener("pointerup",r=>{if(t===void 0)return;let n=r.clientX-t;t=void 0;let{left:s,width:o}=e.getBoundingClientRect();(Math.abs(n)<At?r.clientX>s+o/2:n<0)?this.forward():this.back()})}draw(e){let{tree:t,step:r,speaker:n}=this,s=this.look(),o=t.positionAt(r),c=L(r)?r.parent??r:r,p=c.spelling?.endsWith(" +")??!1,h=ve(t,r),d=!r.replies[0]?.spelling&&!this.variationStart(),m=h.filter(b=>b.step!==void 0||d),f=r.replies.length>1?r.replies:[],v=f[this.choice];this.board.show({position:o,check:p,lastMove:O(c),marks:m.flatMap(b=>Be(b,s.notation)),branches:f.filter((b,pt)=>pt<Ct||b===v).flatMap(b=>O(b)??[]),chosen:v&&O(v)},s,e);let M=s.flip?"black":"red";this.drawPlayer(this.players.bottom,M,o.side),this.drawPlayer(this.players.top,fe(M),o.side),this.element.querySelector(".to-copy")?.remove();for(let b of["first","previous"])this.buttons[b].setAttribute("aria-disabled",String(!r.parent));for(let b of["next","last"])this.buttons[b].setAttribute("aria-disabled",String(r.replies.length===0));let he=this.notes.element.matches(":focus-within");y(this.notes.faults,...Ie(n,t,r,s.notation,b=>this.go(b),this.options.choose)),this.notes.faults.scrollTop=0,this.drawBranches(s.notation),he&&this.buttons.next.focus({preventScroll:!0});let ot=this.moves.show(r,s.notation),{before:at,comment:lt,ruling:ct}=t.notes(r),me=r.parent?`${t.label(r)} ${t.text(r,s.notation)}`:n.tr("Start");this.graph?.show(r,me);let Ee=ke(n,t,r);this.notes.show(r,s.notation,me,this.graph?void 0:Ee);let dt=[at,!ot&&me,p&&c===r&&n.tr("Check"),Ee,...h.filter(b=>b.step!==void 0).map(b=>w(b.message,s.notation)),lt,w(ct,s.notation),f.length>0&&n.tr("{count} ways to go on",{count:f.length})];this.voice.textContent=dt.filter(Boolean).join("; ")}drawBranches(e){let{tree:t,tallied:r}=this,s=(r||this.step.replies.length>1?this.step.replies:[]).map((c,p)=>{let h=`${t.label(c)} ${t.text(c,e)}`,d=()=>this.go(c);if(r)return je(t,c,h,p===this.choice,d);let m=g({class:p===this.choice?"chip chosen":"chip"},d,h);return m.classList.toggle("commented",t.hasComment(c)),m});y(this.notes.branches,...s,!r&&this.variationStart()&&g({class:"chip leave"},()=>this.leaveVariation(),this.speaker.tr("Leave the variation")));let o=s[this.choice];o&&R(this.notes.branches,o)}drawPlayer(e,t,r){let{tags:n}=this.tree.game,[s,o]=t==="red"?[n.Red,n.RedTeam]:[n.Black,n.BlackTeam];e.className=`player ${t}`,y(e,l("b",{},T(s)??Ae(this.speaker,t)),T(o)&&l("span",{},o),t===r&&l("em",{},this.speaker.tr("to move")))}tools(){let{speaker:e}=this,t=I(e.tr("Notation"),Oe(e),o=>this.prefer({notation:o}));t.value=this.notation;let r={"chinese-simplified":"帅 马",chinese:"帥 傌",western:"K H"},n=I(e.tr("Pieces"),r,o=>this.prefer({style:o}));n.value=this.preferences.style;let{links:s}=this.options;return l("div",{class:"tools"},t,n,xe(e,e.tr("Copy FEN"),()=>this.tree.positionAt(this.step).fen()),s&&xe(e,e.tr("Copy link"),()=>s.current()))}};function Se(){return history.state?.layers??[]}var ce=class{constructor(e,t,r){a(this,"name",e);a(this,"show",t);a(this,"isClosing",!1);addEventListener("popstate",()=>this.follow(),{signal:r})}follow(){this.isClosing=!1,this.show(Se().includes(this.name))}open(){let e=Se();e.includes(this.name)||history.pushState({...history.state,layers:[...e,this.name]},""),this.follow()}close(){this.isClosing||Se().slice(-1)[0]!==this.name||(this.isClosing=!0,history.back())}};var Ze=`/*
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
/* A container has no width of its own, so in a flex row or a dialog this gives it one. */
.natural-width {
  display: block;
  max-width: 100%;
}
.measured {
  container: viewer / inline-size;
}
.viewer {
  /* The script sets --above. */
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
/* The site around it may be light or dark, whatever the system's colours are. */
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
/* Letters are the same for both sides, so colour alone must not tell them apart. */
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

/* A game, on a phone. */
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
/* It takes what the board leaves of the first screen. */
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
/* A speech bubble. */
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

/* A tree of games and scores. */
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

/* The evaluation. */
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

/* Faults. */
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

/* The moves. */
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
/* The titles of trees differ only at their ends. */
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

/* At a desk: the moves beside the board, and then the list too. */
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
  /* The bar of games is beside the board too, which gets its height. */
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
/* The parts' places in both of those grids. */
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
`;var Rt=350,de=class{constructor(e,t,r){a(this,"host",e);a(this,"load",t);a(this,"options",r);a(this,"list");a(this,"current",-1);a(this,"frame");a(this,"place",l("div",{class:"place"}));a(this,"bar");a(this,"listLayer");a(this,"listButton");a(this,"preferences");a(this,"listeners",new AbortController);a(this,"view");a(this,"link","");a(this,"linkTimer");let{speaker:n}=r,s=n.language==="zh"?"chinese-simplified":"chinese";this.preferences=r.state?.preferences??{flip:r.flip??!1,style:r.style??s,notation:r.notation},this.list=new ee(n,r.variants??"",h=>{this.askForList(!1),this.open(h)}),r.state&&(this.list.search=r.state.search),this.listButton=g({class:"games","aria-expanded":"false"},()=>this.askForList(!this.isListing())),this.bar=l("div",{class:"bar"},S("previous",n.tr("Previous game"),()=>this.turn(-1)),this.listButton,S("next",n.tr("Next game"),()=>this.turn(1))),this.frame=l("div",{class:r.ownsPage?"viewer":"viewer guest",lang:n.language,tabindex:-1},this.bar,this.list.element,this.place),(e.shadowRoot??e.attachShadow({mode:"open"})).replaceChildren(l("style",{},Ze),u("svg",{class:"natural-width",width:1100,height:0,"aria-hidden":"true"}),l("div",{class:"measured"},this.frame));let{signal:o}=this.listeners;(r.ownsPage?document:this.frame).addEventListener("keydown",h=>this.pressKey(h),{signal:o}),r.links&&addEventListener("hashchange",()=>{this.openLink()},{signal:o}),r.ownsPage&&(this.listLayer=new ce("list",h=>this.showList(h),o));let p=new ResizeObserver(()=>requestAnimationFrame(()=>this.fit()));p.observe(r.ownsPage?document.body:this.frame),o.addEventListener("abort",()=>p.disconnect())}get state(){return{search:this.list.search,preferences:this.preferences,game:this.current,address:this.showsGame()?this.view?.address:void 0}}get notation(){return this.view?.notation??this.preferences.notation}add(e){this.list.add(e),this.frame.classList.toggle("several",this.list.entries.length>1),this.list.entries.length>1&&this.listLayer?.follow(),this.showCount()}openLink(){let e=new URLSearchParams(this.options.links?location.hash.slice(1):""),t=Number(e.get("game"))-1,r=e.has("ply")?{ply:Number(e.get("ply")),line:e.get("line")??""}:void 0;return t in this.list.entries?this.open(t,r):this.open(0)}async open(e,t){this.current=e,this.list.mark(e),this.showCount();let{speaker:r,ply:n}=this.options;this.place.setAttribute("aria-busy","true");let s;try{s=await this.load(e)}catch(p){s=p instanceof Error?p:new Error(String(p))}if(e!==this.current)return;this.place.removeAttribute("aria-busy");let o=this.place.matches(":focus-within");if(this.view?.close(),s instanceof Error){this.view=void 0,y(this.place,l("p",{class:"card error",role:"alert"},r.tr("This game could not be shown: {why}",{why:s.message})));return}let c={follow:p=>this.follow(p),current:()=>new URL(this.link,location.href).href};this.view=new le(s,{speaker:r,preferences:this.preferences,choose:this.options.choose,...this.options.links&&{links:c}}),y(this.place,this.view.element),this.fit(),this.view.open(t??(n===void 0?void 0:{ply:n,line:""})),o&&this.frame.focus({preventScroll:!0})}find(e){this.list.search={...this.list.search,query:e},this.bar.offsetHeight>0&&this.askForList(!0)}showsGame(){return this.view!==void 0&&!this.place.hasAttribute("aria-busy")}close(){this.listeners.signal.aborted||(this.current=-1,this.view?.close(),this.listeners.abort(),clearTimeout(this.linkTimer),this.host.shadowRoot?.replaceChildren(l("slot")))}turn(e){let t=this.list.neighbour(e);return t!==void 0&&this.open(t),t!==void 0}fit(){let e=this.options.ownsPage?this.frame.getBoundingClientRect().top+scrollY:0;this.frame.style.setProperty("--above",`${Math.ceil(e+this.bar.offsetHeight)}px`),this.view?.reveal()}showCount(){let{speaker:e}=this.options,t=this.list.numbers[this.current]??0,r=this.list.counts.all.games,n=t>0?e.tr("Game {number} of {count}",{number:t,count:r}):e.trn("{count} game","{count} games",r);y(this.listButton,G("list"),n)}isListing(){return this.frame.classList.contains("listing")}askForList(e){this.listLayer?e?(this.writeLink(),this.listLayer.open()):this.listLayer.close():this.showList(e)}showList(e){this.isListing()!==e&&(this.frame.classList.toggle("listing",e),this.listButton.setAttribute("aria-expanded",String(e)),e?this.list.mark(this.current):this.listButton.focus({preventScroll:!0}),this.fit(),this.writeLink())}follow({ply:e,line:t}){this.link=`#game=${this.current+1}&ply=${e}${t&&"&line="+t}`,clearTimeout(this.linkTimer),this.linkTimer=window.setTimeout(()=>this.writeLink(),Rt)}writeLink(){this.link&&!this.isListing()&&history.replaceState(history.state,"",this.link)}pressKey(e){let[t]=e.composedPath(),r=t instanceof Element&&t.matches("input, select, textarea, dialog, dialog *"),n=this.frame.getClientRects().length===0;r||n||e.altKey||e.ctrlKey||e.metaKey||this.useKey(e.key)&&(e.preventDefault(),e.stopPropagation())}useKey(e){return e==="["||e==="]"?this.turn(e==="]"?1:-1):this.place.getClientRects().length>0?this.view?.pressKey(e)??!1:(e==="Escape"&&this.askForList(!1),e==="Escape")}};function $t(i){return re(i)?"openings":te(i)?"tree":Fe(i.tags)}function Ht(i){let e=$t(i),t=be(i);return{kind:e,file:i.file,tags:e==="tree"?i.tags:_(i),result:i.result,severities:t.map(r=>r.severity),message:t[0]&&w(t[0].message,i.notation)}}var et=new WeakMap;function tt(i,e,t){let r=s=>{let o=e[s];if(!o)throw new Error(t.speaker.tr("there are no games"));return o};et.get(i)?.close();let n=new de(i,r,t);return et.set(i,n),n.add(e.map(Ht)),n.openLink(),n}var pe=class{constructor(e,t){a(this,"language",e);a(this,"words",t);a(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let s=t[n]??"";return n==="count"?this.numbers.format(Number(s)):String(s)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function Te(i){return`xiangqi ${i} ${location.pathname}`}function rt(i,e="sessionStorage"){try{return JSON.parse(window[e].getItem(Te(i))??"null")??void 0}catch{return}}function it(i,e,t="sessionStorage"){try{return window[t].removeItem(Te(i)),e!==void 0&&window[t].setItem(Te(i),JSON.stringify(e)),!0}catch{return!1}}function nt(i){addEventListener("pagehide",i),document.addEventListener("visibilitychange",i)}function st(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function Bt(){let[i]=st("settings");if(!i)return!1;let e=i.spellings.map(o=>o.map(c=>i.pieces[c]).join(" ")),t=st("game").map(o=>({...o,spellings:e,opening:i.openings[o.opening??-1]})),r=l("div"),n=l("main",{id:"viewer"},l("h1",{},document.title),r);n.classList.toggle("titled",i.titled),document.body.append(n);let s=tt(r,t,{speaker:new pe(document.documentElement.lang,i.words),style:i.style,flip:i.flip,notation:i.notation??void 0,ply:i.ply??void 0,variants:i.variants??void 0,ownsPage:!0,links:!0,state:rt("viewer")});return nt(()=>it("viewer",s.state)),!0}document.documentElement.classList.add("viewing");document.addEventListener("DOMContentLoaded",()=>{let i=!1;try{i=Bt()}finally{document.documentElement.classList.toggle("viewing",i)}});})();
