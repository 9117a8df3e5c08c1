// Made by tools/web/build-viewer.
"use strict";(()=>{var _e=Object.defineProperty;var qe=(i,e,t)=>e in i?_e(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var a=(i,e,t)=>qe(i,typeof e!="symbol"?e+"":e,t);function b(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function we(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return b(i,...t),i}function l(i,e={},...t){return we(document.createElement(i),e,t)}function m(i,e={},...t){return we(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function f(i,e,...t){let r=l("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var Ue={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16"};function F(i){return m("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},m("path",{d:Ue[i]}))}function x(i,e,t){return f({class:i,title:e,"aria-label":e},t,F(i))}function oe(i,e,t){let r=Object.entries(e).map(([s,o])=>l("option",{value:s},o)),n=l("select",{title:i,"aria-label":i},...r);return n.addEventListener("change",()=>t(n.value)),n}function O(i,e){let t=e.offsetTop-i.scrollTop;(t<0||t+e.offsetHeight>i.clientHeight*.7)&&(i.scrollTop=e.offsetTop-i.clientHeight*.25)}var ae=["chinese","chinese-traditional","wxf","iccs","uci","uci1","san","vietnamese"];function W({tags:i,opening:e}){return{...i,...e}}function ke(i,e){return e==="red"?i.tr("Red"):i.tr("Black")}function xe(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function j(i,e){return{"1-0":i.tr("Red wins"),"0-1":i.tr("Black wins"),"1/2-1/2":i.tr("Draw"),"*":""}[e]}function R(i,e){return{error:i.tr("Error"),warning:i.tr("Warning"),repair:i.tr("Repaired"),guess:i.tr("Guessed")}[e]}function Se(i){return{chinese:"马二进三","chinese-traditional":"馬二進三",wxf:"H2+3 (WXF)",iccs:"H0-G2 (ICCS)",uci:"h0g2 (UCI)",uci1:"h1g3 (UCI 1–10)",san:"Hg3 (SAN)",vietnamese:`M2.3 (${i.tr("Vietnamese")})`}}function Te(i,e){return new Map([["Title",i.tr("Title")],["Event",i.tr("Event")],["Round",i.tr("Round")],["Date",i.tr("Date")],["Site",i.tr("Site")],["Red",i.tr("Red")],["Black",i.tr("Black")],["RedTeam",i.tr("Red's team")],["BlackTeam",i.tr("Black's team")],["Opening",i.tr("Opening")],["Variation",i.tr("Variation")],["OpeningInChinese",i.tr("In Chinese")],["Annotator",i.tr("Annotator")],["Author",i.tr("Author")]]).get(e)??e}function S(i){return i&&/[^?.\s-]/.test(i)?i:void 0}function K(i){let e=[i.Opening,i.Variation].filter(S).join(" · ");return[i.ECCO,e].filter(S).join(" ")}function _(i,e,t=""){let[r,n]=[S(e.Red),S(e.Black)],s=r&&n?`${r} – ${n}`:r??n,o=[S(e.Title),S(e.Event)],c=r&&n?[s,...o]:[...o,s],[h=t||i.tr("Untitled game"),...d]=new Set(c.filter(u=>u!==void 0)),p=[...d,S(e.Date)].filter(u=>u!==void 0);return{title:h,details:p.join(" · ")}}var U="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",A="abcdefghi";function le(i){return i==="red"?"black":"red"}function G(i){return{file:A.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function P({file:i,rank:e}){return`${A.charAt(i)}${e}`}function q({file:i,rank:e}){return(9-e)*9+i}var N=class{constructor(e){a(this,"side");a(this,"moveNumber");a(this,"quietPlies");a(this,"letters");let[t="",r,,,n,s]=e.split(" ");this.letters=t.replace(/[\d/]/g,o=>".".repeat(Number(o)||0)).split(""),this.side=r==="b"?"black":"red",this.quietPlies=Number(n),this.moveNumber=Number(s)}play({from:e,to:t}){this.quietPlies=this.letters[q(t)]==="."?this.quietPlies+1:0,this.letters[q(t)]=this.letters[q(e)]??".",this.letters[q(e)]=".",this.side==="black"&&++this.moveNumber,this.side=le(this.side)}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.quietPlies} ${this.moveNumber}`}};function $(i){let e=i.spelling?.split(" ")[ae.indexOf("uci")];return e===void 0?void 0:{from:G(e),to:G(e.slice(2))}}function L(i){return i.parent!==void 0&&i.spelling===void 0}function I(i){return i.parent!==void 0&&i.parent.replies[0]!==i}function C(i){let e=[];for(let t=i;t.parent;t=t.parent)e.push(t);return e.reverse()}function w(i){let e=[];for(let t=i;t;t=t.replies[0])e.push(t);return e}var X=class{constructor(e){a(this,"game",e);a(this,"root",{number:0,ply:0,parent:void 0,replies:[],spelling:void 0});a(this,"steps",[this.root]);a(this,"startFen");a(this,"start");this.startFen=e.start??U,this.start=new N(this.startFen);let t=[],r=this.root;for(let n of e.steps)if(n===-1)t.push(r),r=r.parent??this.root;else if(n===-2)r=t.pop()??this.root;else{let s=r,o=e.spellings[n];r={number:this.steps.length,ply:s.ply+1,parent:s,replies:[],spelling:o},s.replies.push(r),this.steps.push(r)}}notes(e){return this.game.notes[e.number]??{}}text(e,t){let{written:r="",glyphs:n=""}=this.notes(e);return(e.spelling?.split(" ")[ae.indexOf(t)]??r)+n}turn(e){let t=e.ply-(this.start.side==="red"?1:0);return{number:this.start.moveNumber+Math.floor(t/2),side:t%2===0?"red":"black"}}label(e){let{number:t,side:r}=this.turn(e);return`${t}${r==="red"?".":"…"}`}positionAt(e){let t=new N(this.startFen);for(let r of C(e).map($))r&&t.play(r);return t}};function Ee(i){let e=C(i).filter(I);return{ply:i.ply,line:e.map(t=>`${t.ply}.${t.parent?.replies.indexOf(t)??0}`).join("-")}}function Me(i,{ply:e,line:t}){let r=new Map(t.split("-").map(s=>s.split(".").map(Number))),n=i;for(;n.ply<e;){let s=n.replies[r.get(n.ply+1)??0];if(!s)break;n=s}return n}var Y=20;function de(i,e){return i.game.faults.filter(t=>t.step===void 0||t.step===e.number)}function Le({points:i,lowestRank:e=0}){return i.map(G).map(t=>({point:t,name:`${A.charAt(t.file)}${t.rank+e}`}))}function pe({faults:i}){return i.find(e=>e.severity==="error")??i[0]}function he(i){let e=w(i.root),t=i.game.faults.find(n=>n.severity==="repair"||n.severity==="guess"),r=i.game.faults.some(n=>n.code==="result-mismatch");return e.find(L)??(r?e.pop():void 0)??i.steps.find(L)??i.steps[t?.step??0]??i.root}function Ne(i,e,t){let r=pe(e.game);if(!r)return;let n=e.steps[r.step??-1],s=n?` · ${e.label(n)} ${e.text(n,e.game.notation)}`:"";return f({class:`banner ${r.severity}`},()=>t(n??he(e)),l("strong",{},R(i,r.severity),s)," ",ce(r.message))}function ce(i){return i.replace(/^[a-zà-ỹ]+ /,e=>e.charAt(0).toUpperCase()+e.slice(1))}function Ae(i,e,t,r,n){let s=d=>`${e.label(d)} ${e.text(d,r)}`,o=de(e,t).map(d=>{let[p,u,g]=d.excerpt??[],y=[e.game.file,d.line&&i.tr("line {line}",{line:d.line}),d.code];return l("div",{class:`card ${d.severity}`},l("strong",{},R(i,d.severity),d.step!==void 0&&` · ${s(t)}`),l("p",{},ce(d.message)),...d.advice.map(E=>l("p",{class:"advice"},ce(E))),u!==void 0&&l("code",{},p,l("mark",{},u),g),l("small",{},y.filter(Boolean).join(" · ")))}),c=e.game.faults.flatMap(d=>{let p=d.step===void 0?void 0:e.steps[d.step];return p&&p!==t?{fault:d,at:p}:[]}),h=c.slice(0,Y).map(({fault:d,at:p})=>f({class:`chip ${d.severity}`},()=>n(p),`${R(i,d.severity)} · ${s(p)}`));return c.length>Y&&h.push(f({class:"chip"},()=>{let d=c.slice(Y).find(({at:p})=>p.number>t.number)??c[Y];d&&n(d.at)},i.tr("More…"))),h.length>0?[...o,l("div",{class:"chips"},...h)]:o}var V=100,Je={"1-0":"1–0","0-1":"0–1","1/2-1/2":"½–½","*":""},J=class{constructor(e,t,r){a(this,"speaker",e);a(this,"open",r);a(this,"element");a(this,"entries",[]);a(this,"found",[]);a(this,"searchForms",[]);a(this,"variants",new Map);a(this,"query");a(this,"onlyFaulty",l("input",{type:"checkbox"}));a(this,"faultyLabel");a(this,"count",l("span",{role:"status"}));a(this,"rows",l("div",{class:"rows"}));a(this,"earlier");a(this,"later");a(this,"begin",0);a(this,"end",0);a(this,"current",-1);let n=Array.from(t);for(let o=0;o<n.length;o+=2)this.variants.set(n[o]??"",n[o+1]??"");let s=e.tr("Search players, events, openings");this.query=l("input",{type:"search",placeholder:s,"aria-label":s}),this.faultyLabel=l("label",{hidden:""},this.onlyFaulty,e.tr("Only with faults")),this.earlier=f({class:"more"},()=>this.drawEarlier(),e.tr("More…")),this.later=f({class:"more"},()=>this.drawUpTo(this.end+V),e.tr("More…")),this.rows.append(this.earlier,this.later);for(let o of[this.query,this.onlyFaulty])o.addEventListener("input",()=>this.search());this.query.addEventListener("keydown",o=>{o.key==="Enter"&&!o.isComposing&&this.found[0]!==void 0&&(r(this.found[0]),this.rows.querySelector(".row")?.focus())}),this.rows.addEventListener("scroll",()=>{let{scrollTop:o,scrollHeight:c,clientHeight:h}=this.rows;o+2*h>c&&this.later.click()}),this.element=l("nav",{class:"list","aria-label":e.tr("Games")},this.query,l("p",{},this.count,this.faultyLabel),this.rows)}add(e){let t=this.test();for(let r of e){let n=this.entries.push(r)-1;r.verdict!=="sound"&&(this.faultyLabel.hidden=!1),t(n)&&this.found.push(n)}this.drawUpTo(Math.max(this.end,V))}mark(e){this.current=e;let t=this.found.indexOf(e);t>=0&&(t<this.begin||t>=this.end)&&this.drawFrom(Math.max(0,t-V/2)),this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");let r=t>=0&&this.rows.children[t-this.begin+1];r instanceof HTMLElement&&(r.setAttribute("aria-current","true"),(r.offsetTop<this.rows.scrollTop||r.offsetTop+r.offsetHeight>this.rows.scrollTop+this.rows.clientHeight)&&O(this.rows,r))}neighbour(e){return e>0?this.found.find(t=>t>this.current):this.found.filter(t=>t<this.current).pop()}searchForm(e){return e.normalize("NFKD").toLowerCase().replace(/[\p{M} ]/gu,"").replaceAll("đ","d").replace(/\p{sc=Han}/gu,t=>this.variants.get(t)??t)}test(){let e=this.query.value.split(/\s+/).map(t=>this.searchForm(t)).filter(Boolean);return t=>{var s;let r=this.entries[t];if(!r||this.onlyFaulty.checked&&r.verdict==="sound")return!1;if(e.length===0)return!0;let n=(s=this.searchForms)[t]??(s[t]=this.searchForm([...Object.values(r.tags),r.file,r.result].join(`
`)));return e.every(o=>n.includes(o))}}search(){this.found=[...this.entries.keys()].filter(this.test()),this.drawFrom(0),this.rows.scrollTop=0}drawFrom(e){this.begin=this.end=e,this.rows.replaceChildren(this.earlier,this.later),this.drawUpTo(e+V)}drawEarlier(){let e=Math.max(0,this.begin-V),t=this.rows.scrollHeight;this.earlier.after(...this.found.slice(e,this.begin).map(r=>this.row(r))),this.begin=e,this.drawUpTo(this.end),this.rows.scrollTop=this.rows.scrollHeight-t}drawUpTo(e){let t=this.found.slice(this.end,e);this.later.before(...t.map(r=>this.row(r))),this.end+=t.length,this.earlier.hidden=this.begin===0,this.later.hidden=this.end===this.found.length,this.count.textContent=this.speaker.trn("{count} game","{count} games",this.found.length)}row(e){let t=this.entries[e];if(!t)throw new RangeError(`there is no game ${e}`);let{title:r,details:n}=_(this.speaker,t.tags,t.file);return f({class:`row ${t.verdict}`,...e===this.current&&{"aria-current":"true"}},()=>this.open(e),l("span",{class:"number"},String(e+1)),l("b",{},r),l("span",{class:"outcome"},t.verdict==="sound"?Je[t.result]:R(this.speaker,t.verdict)),l("small",{},t.message??[n,K(t.tags)].filter(Boolean).join(" · ")))}};var k=60,me=42,ue=56,Pe=2*me+8*k,Q=2*ue+9*k,H=27,Qe={chinese:{red:"帥仕相傌俥炮兵",black:"將士象馬車砲卒"},"chinese-simplified":{red:"帅仕相马车炮兵",black:"将士象马车炮卒"},western:{red:"KAEHRCP",black:"KAEHRCP"}},M=i=>me+i*k,T=i=>ue+i*k;function Ze(){let i="";for(let e=0;e<10;++e)i+=`M${M(0)} ${T(e)}H${M(8)}`;for(let e=0;e<9;++e){let t=e%8===0?"L":"M";i+=`M${M(e)} ${T(0)}V${T(4)}${t}${M(e)} ${T(5)}V${T(9)}`}for(let e of[0,7])i+=`M${M(3)} ${T(e)}l${2*k} ${2*k}m0 ${-2*k}l${-2*k} ${2*k}`;for(let{point:e,piece:t}of new N(U).pieces())for(let r of"cp".includes(t.kind)?[-1,1]:[])if(!(e.file+r<0||e.file+r>8))for(let n of[-1,1])i+=`M${M(e.file)+r*13} ${T(e.rank)+n*5}h${-8*r}v${8*n}`;return i}function $e(i,e,t){let r=t.map((n,s)=>m("stop",{offset:s/(t.length-1),"stop-color":n}));return m(i,e,...r)}function B(i,e,t,r,n=""){return m("text",{x:i,y:e+t*.36,"font-size":t,class:n},r)}var Z=class{constructor(e){a(this,"speaker",e);a(this,"element");a(this,"content",m("g",{"aria-hidden":"true"}));a(this,"look",{flip:!1,style:"chinese",notation:"chinese"});this.element=m("svg",{class:"board",viewBox:`0 0 ${Pe} ${Q}`,role:"img"},m("defs",{},$e("linearGradient",{id:"wood",x2:"1",y2:"1"},["#f2d9a6","#ebcb90","#e3bd7d"]),$e("radialGradient",{id:"ivory",cx:"0.38",cy:"0.3",r:"0.8"},["#fffdf5","#fbf0d5","#e6cf9f"])),m("rect",{class:"wood",width:Pe,height:Q,rx:12,fill:"url(#wood)"}),m("path",{class:"grid",d:Ze()}),m("rect",{class:"frame",x:me-6,y:ue-6,width:8*k+12,height:9*k+12}),this.content)}show(e,t,r){this.look=t;let n=e.position.pieces(),s=n.find(({piece:d})=>e.check&&d.kind==="k"&&d.side===e.position.side),o=new Map(n.map(({point:d,piece:p})=>[P(d),this.piece(d,p)])),c=r&&o.get(P(r.to));if(b(this.content,...this.lettering(),e.lastMove&&this.circle(e.lastMove.from,11,"from"),e.lastMove&&this.circle(e.lastMove.to,H+3,"to"),s&&this.circle(s.point,H+4,"check"),...o.values(),c,...e.marks.flatMap(({point:d,name:p})=>this.mark(d,p,o.has(P(d)))),...e.branches.map(d=>this.arrow(d,"branch")),e.chosen&&this.arrow(e.chosen,"branch chosen")),c&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let d=[r.from,r.to].map(p=>({transform:`translate(${this.centre(p).join("px,")}px)`}));c.animate(d,{duration:160,easing:"ease-out"})}let h=n.map(({point:d,piece:p})=>`${xe(this.speaker,p)} ${P(d)}`);this.element.setAttribute("aria-label",this.speaker.tr("Board: {pieces}",{pieces:h.join(", ")}))}centre({file:e,rank:t}){return this.look.flip?[M(8-e),T(t)]:[M(e),T(9-t)]}circle(e,t,r){let[n,s]=this.centre(e);return m("circle",{cx:n,cy:s,r:t,class:r,"data-point":P(e)})}mark(e,t,r){let[n,s]=this.centre(e),o=r?H+3:13;return[this.circle(e,o,"fault"),B(n+o*.8,s-o,19,t,"name")]}piece(e,{side:t,kind:r}){let{style:n}=this.look;return m("g",{class:`piece ${t} ${n}`,transform:`translate(${this.centre(e).join()})`,"data-point":P(e)},m("circle",{class:"shadow",cx:1,cy:2.5,r:H}),m("circle",{class:"disc",r:H-.5,fill:"url(#ivory)"}),m("circle",{class:"ring",r:H-4.5}),B(0,0,31,Qe[n][t].charAt("kabnrcp".indexOf(r))))}arrow({from:e,to:t},r){let[[n,s],[o,c]]=[this.centre(e),this.centre(t)],h=Math.hypot(o-n,c-s),d=Math.atan2(c-s,o-n)*180/Math.PI,p=`M20 -4H${h-20}v-8L${h} 0l-20 12v-8H20z`;return m("path",{class:r,d:p,transform:`translate(${n},${s}) rotate(${d})`})}lettering(){let{style:e,notation:t,flip:r}=this.look,n={chinese:"楚河漢界","chinese-simplified":"楚河汉界",western:""}[e],s=Array.from(n,(p,u)=>B(M([1.4,2.6,5.4,6.6][u]??0),T(4.5),32,p,"river")),o=["iccs","uci","uci1","san"].includes(t),[c,h]=r?[14,Q-14]:[Q-14,14];for(let p=0;p<9;++p){let[u]=this.centre({file:p,rank:0}),g=t.startsWith("chinese")?"九八七六五四三二一":"987654321";s.push(B(u,c,16,(o?A:g).charAt(p),"label"),B(u,h,16,(o?A:"123456789").charAt(p),"label"))}let d=t==="uci1"||t==="san"?1:0;for(let p=0;p<(o?10:0);++p)s.push(B(8,this.centre({file:0,rank:p})[1],13,String(p+d),"label"));return s}};var et=.368208,tt=42,rt=new Map([["??",{kind:"blunder",radius:6}],["?",{kind:"mistake",radius:4.5}],["?!",{kind:"inaccuracy",radius:3}]]);function Oe(i,e){let t=i.notes(e).glyphs?.split(" ")??[];return[...rt].find(([r])=>t.includes(r))?.[1]}function Re(i){let e=i;for(let t=i;t.parent;t=t.parent)t.parent.replies[0]!==t&&(e=t.parent);return e}function fe(i,e,t){let r=w(i.root).filter(o=>Oe(i,o)),n=Re(e),s=n===e?e.ply:n.ply+1;return t<0&&r.reverse(),r.find(o=>(o.ply-s)*t>0)??r[0]}function Ce(i,e){let t=i.notes(e).eval;if(t!==void 0)return t==="#0"?i.turn(e).side==="red"?1:-1:t.startsWith("#")?t.startsWith("#-")?-1:1:2/(1+Math.exp(-et*Number(t)))-1}function ge(i,e,t){let r=e.notes(t).eval;if(!r?.startsWith("#"))return r;let n=Ce(e,t)===1,s=Math.abs(Number(r.slice(1)));return s===0?n?i.tr("Red wins"):i.tr("Black wins"):n?i.tr("Red mates in {count}",{count:s}):i.tr("Black mates in {count}",{count:s})}var D=class{constructor(e,t,r,n){a(this,"speaker",e);a(this,"tree",t);a(this,"element");a(this,"line");a(this,"slider");a(this,"cursor",m("line",{class:"cursor",y1:0,y2:"100%"}));a(this,"value",l("b",{class:"value"}));this.line=w(t.root);let s=this.line.length-1,o=m("svg",{"aria-hidden":"true"},...this.curves(),this.cursor,this.marks());this.slider=l("div",{class:"graph",role:"slider",tabindex:0,"aria-label":e.tr("Evaluation from Red's side, move by move"),"aria-valuemin":0,"aria-valuemax":s},o),this.slider.addEventListener("click",c=>{let h=c.target instanceof SVGElement?c.target.dataset.ply:void 0,{left:d,width:p}=o.getBoundingClientRect(),u=Number(h??Math.round((c.clientX-d)/p*s));r(this.line[Math.max(0,Math.min(u,s))])}),this.element=l("div",{class:"evaluation"},this.slider,this.value,fe(t,t.root,1)&&f({},n,e.tr("Next mistake")))}static isWanted(e){return w(e.root.replies[0]).some(t=>e.notes(t).eval!==void 0)}show(e,t){let r=Re(e);for(let s of["x1","x2"])this.cursor.setAttribute(s,this.across(r));this.cursor.classList.toggle("aside",r!==e);let n=ge(this.speaker,this.tree,e);b(this.value,n),this.slider.setAttribute("aria-valuenow",String(r.ply)),this.slider.setAttribute("aria-valuetext",n?`${t}, ${n}`:t)}across(e){return`${100*e.ply/(this.line.length-1)}%`}down(e){let t=Ce(this.tree,e);return t===void 0?void 0:Math.round(10*(50-tt*t))/10}curves(){let e=this.line.map(s=>this.down(s)),[t,r]=["",""];e.forEach((s,o)=>{if(s===void 0)return;let c=e[o-1]===void 0;t+=c?`M${o} ${s}h0`:`L${o} ${s}`,r+=`${c?`M${o} 50`:""}L${o} ${s}${e[o+1]===void 0?"V50z":""}`});let n=(s,o,c,h)=>m("svg",{class:s,y:`${o}%`,height:`${c}%`,viewBox:`0 ${o} ${e.length-1} ${c}`,preserveAspectRatio:"none"},m("path",{d:h}));return[n("red-leads",0,50,r),n("black-leads",50,50,r),m("line",{class:"level",x2:"100%",y1:"50%",y2:"50%"}),n("curve",0,100,t)]}marks(){let e=m("g");for(let t of this.line){let r=Oe(this.tree,t);if(!r)continue;let[n,s]=[this.across(t),`${this.down(t)??50}%`],o=`${this.tree.label(t)} ${this.tree.notes(t).glyphs??""}`;e.append(m("circle",{class:r.kind,cx:n,cy:s,r:r.radius,"data-ply":t.ply},m("title",{},o)))}return e}};var it=1500,nt=4e3,z=600,st=8,ot=new Map([["!","good"],["!!","good"],["?","poor"],["??","poor"],["?!","doubtful"]]),ee=class{constructor(e,t,r,n){a(this,"speaker",e);a(this,"tree",t);a(this,"go",r);a(this,"oneLine",n);a(this,"element");a(this,"buttons",new Map);a(this,"sizes");a(this,"unfolded",new Set);a(this,"path",[]);a(this,"notation");a(this,"current");this.element=l("div",{class:"moves",role:"group","aria-label":e.tr("Moves")});let s=new Uint32Array(t.steps.length).fill(1);for(let{number:o,parent:c}of[...t.steps].reverse())c&&(s[c.number]=(s[c.number]??0)+(s[o]??0));this.sizes=s}show(e,t){let r=this.element.matches(":focus-within"),n=e.parent?e:e.replies[0];if(t!==this.notation||n&&!this.buttons.has(n)){this.notation=t,this.path=C(e),this.buttons.size>nt&&(this.unfolded=new Set);for(let s of this.path.filter(I))this.unfolded.add(s);this.draw(t)}return this.current?.removeAttribute("aria-current"),this.current&&(this.current.tabIndex=-1),this.current=this.buttons.get(e)??this.buttons.values().next().value,this.current?(this.current.tabIndex=0,e.parent===void 0?(this.element.scrollTop=0,!1):(this.current.setAttribute("aria-current","step"),O(this.element,this.current),r&&this.current.focus({preventScroll:!0}),r)):!1}draw(e){let{tree:t}=this,r=document.createDocumentFragment();this.buttons.clear(),r.append(...this.remarks(t.root,"p"));let n=this.oneLine?[...this.path,...w((this.path[this.path.length-1]??t.root).replies[0])]:w(t.root.replies[0]),{steps:s,earlier:o,later:c}=this.partOf(n);o&&r.append(o);let h=!1;for(let p of s){let{before:u}=t.notes(p),{number:g,side:y}=t.turn(p);u&&r.append(l("p",{class:"comment"},u)),(y==="red"||!h||u)&&(r.append(l("span",{class:"number","aria-hidden":"true"},String(g))),y==="black"&&r.append(l("span",{class:"gap","aria-hidden":"true"},"…")));let E=this.moveButton(p,e,"");r.append(E,...this.remarks(p,"p")),this.oneLine||this.drawAlternatives(r,p,e,0),h=r.lastChild===E}c&&r.append(c),t.game.result!=="*"&&r.append(l("p",{class:"result"},j(this.speaker,t.game.result)));let{scrollTop:d}=this.element;this.element.replaceChildren(r),this.element.scrollTop=d}drawAlternatives(e,t,r,n){let s=o=>{let c=l("p",{class:o});return c.style.setProperty("--depth",String(Math.min(n,st))),e.appendChild(c)};for(let o of t.parent?.replies.slice(1)??[]){let c=s("variation begins"),h=this.sizes[o.number]??0;if(this.tree.steps.length>it&&h>1&&!this.unfolded.has(o)){let g=`${this.tree.label(o)} ${this.tree.text(o,r)}`,y=l("small",{},this.speaker.trn("{count} ply","{count} plies",h));c.append(f({class:"move folded",tabindex:-1},()=>this.go(o),g,y));continue}let{steps:d,earlier:p,later:u}=this.partOf(w(o));p&&c.append(p);for(let g of d){e.lastChild!==c&&(c=s("variation"));let{before:y}=this.tree.notes(g);y&&c.append(l("span",{class:"comment"},y));let E=this.tree.turn(g).side==="red"||!(c.lastChild instanceof HTMLButtonElement);c.append(this.moveButton(g,r,E?this.tree.label(g):""),...this.remarks(g,"span")),g!==o&&this.drawAlternatives(e,g,r,n+1)}u&&c.append(u)}}partOf(e){if(e.length<=z)return{steps:e};let t=e.filter(s=>this.path[s.ply-1]===s).length,r=Math.max(0,Math.min(t-z/2,e.length-z)),n=s=>s&&f({class:"more",tabindex:-1},()=>this.go(s),this.speaker.tr("More…"));return{steps:e.slice(r,r+z),earlier:n(e[r-1]),later:n(e[r+z])}}moveButton(e,t,r){let n=this.tree.text(e,t),{glyphs:s,eval:o}=this.tree.notes(e),c=s?.split(" ")[0]??"",h=L(e)?"bad":ot.get(c)??"",d=f({class:`move ${h}`,tabindex:-1,"aria-label":`${this.tree.label(e)} ${n}`},()=>this.go(e),r!==""&&l("small",{},r),n,o&&l("small",{class:"eval"},o));return this.buttons.set(e,d),d}remarks(e,t){if(this.oneLine)return[];let{comment:r,ruling:n,unplayed:s}=this.tree.notes(e),o=s&&this.speaker.tr("Not played: {moves}",{moves:s});return Object.entries({comment:r,ruling:n,unplayed:o}).flatMap(([c,h])=>h?l(t,{class:c},h):[])}};var He=/^([\d,.]+\s?(?:games?|局|ván))(?:[;；]\s*(.*))?$/s,at=/\+(\d+)\s=(\d+)\s-(\d+)/;function Be(i){return i.steps.length>1&&i.steps.every(e=>{let{comment:t="",before:r,written:n}=i.notes(e);return He.test(t)&&r===void 0&&n===void 0})}function Fe(i,e,t,r,n){let[,s,o=""]=He.exec(i.notes(e).comment??"")??[],c=(at.exec(o)?.slice(1)??[]).map(h=>{let d=l("i");return d.style.flexGrow=h,d});return f({class:r?"tally chosen":"tally"},n,l("b",{},t),l("span",{},s),l("span",{class:"shares"},...c),l("small",{},o))}var lt=1200,ct=30,dt=6,te=class{constructor(e,t){a(this,"options",t);a(this,"element");a(this,"speaker");a(this,"preferences");a(this,"tree");a(this,"tallied");a(this,"board");a(this,"moves");a(this,"graph");a(this,"players",{top:l("p"),bottom:l("p")});a(this,"caption",l("p",{class:"caption","aria-hidden":"true"}));a(this,"faults",l("div",{class:"faults"}));a(this,"branches",l("div",{class:"branches chips"}));a(this,"textToCopy",l("input",{readonly:"",hidden:""}));a(this,"voice",l("p",{class:"unseen",role:"status"}));a(this,"buttons");a(this,"step");a(this,"choice",0);a(this,"timer");let{speaker:r}=t;this.speaker=r,this.preferences=t.preferences,this.tree=new X(e),this.step=this.tree.root,this.tallied=Be(this.tree),this.tallied&&(this.branches.className="branches tallies"),this.board=new Z(r),this.moves=new ee(r,this.tree,s=>this.go(s),this.tallied),D.isWanted(this.tree)&&(this.graph=new D(r,this.tree,s=>this.go(s),()=>this.goToMistake(1))),this.buttons={first:x("first",r.tr("Start"),()=>this.go(this.tree.root)),previous:x("previous",r.tr("Previous move"),()=>this.back()),next:x("next",r.tr("Next move"),()=>this.forward()),last:x("last",r.tr("End of the line"),()=>this.go(w(this.step).pop())),play:x("play",r.tr("Play by itself"),()=>this.togglePlay()),flip:x("flip",r.tr("Flip the board"),()=>this.prefer({flip:!this.preferences.flip}))},this.followTouches();let n=e.start===null?[this.header(),this.faults,this.tree.steps.length>1&&this.moves.element]:[this.header(),Ne(r,this.tree,s=>this.go(s)),l("div",{class:"stage"},this.players.top,this.board.element,this.players.bottom),l("div",{class:"controls"},...Object.values(this.buttons)),this.graph?.element,this.caption,this.branches,this.faults,this.moves.element,this.tools()];this.element=l("article",{class:e.start===null?"boardless":this.tallied?"game tallied":"game"},...n,this.voice)}open(e){let{root:t}=this.tree;this.go(e?Me(t,e):he(this.tree))}close(){this.stopPlay()}pressKey(e){let t=this.step.replies.length,r=s=>{this.choice=(this.choice+s+t)%t,this.draw();let o=this.step.replies[this.choice];o&&(this.voice.textContent=this.tree.text(o,this.look().notation))},n={ArrowLeft:()=>this.back(),ArrowRight:()=>this.forward(),Home:()=>this.buttons.first.click(),End:()=>this.buttons.last.click(),Escape:()=>this.leaveVariation(),f:()=>this.buttons.flip.click(),F:()=>this.buttons.flip.click(),m:()=>this.goToMistake(1),M:()=>this.goToMistake(-1),...t>1&&{ArrowUp:()=>r(-1),ArrowDown:()=>r(1)}};return n[e]?.(),e in n}look(){return{...this.preferences,notation:this.preferences.notation??this.tree.game.notation}}prefer(e){Object.assign(this.preferences,e),this.draw()}back(){this.go(this.step.parent)}forward(){this.go(this.step.replies[this.choice])}goToMistake(e){this.go(fe(this.tree,this.step,e))}variationStart(){return C(this.step).filter(I).pop()}leaveVariation(){this.go(this.variationStart()?.parent)}go(e,t=!1){if((!t||!e)&&this.stopPlay(),!e)return;let r=e.parent===this.step?$(e):void 0,n=this.step.parent===e?$(this.step):void 0;n&&(r={from:n.to,to:n.from}),this.choice=0,this.step=e,this.draw(r),this.options.links?.follow(Ee(e))}togglePlay(){if(this.timer!==void 0){this.stopPlay();return}let e=()=>this.go(this.step.replies[this.choice],!0);this.timer=window.setInterval(e,lt),this.showPlay(),e()}stopPlay(){clearInterval(this.timer),this.timer=void 0,this.showPlay()}showPlay(){let e=this.timer!==void 0;this.buttons.play.getAttribute("aria-pressed")!==String(e)&&(this.buttons.play.setAttribute("aria-pressed",String(e)),b(this.buttons.play,F(e?"pause":"play")))}followTouches(){let e=this.board.element,t;e.addEventListener("pointerdown",r=>t=r.button===0?r.clientX:void 0),e.addEventListener("pointerup",r=>{if(t===void 0)return;let n=r.clientX-t;t=void 0;let{left:s,width:o}=e.getBoundingClientRect();(Math.abs(n)<ct?r.clientX>s+o/2:n<0)?this.forward():this.back()})}draw(e){let{tree:t,step:r,speaker:n}=this,s=this.look(),o=t.positionAt(r),c=L(r)?r.parent??r:r,h=c.spelling?.endsWith(" +")??!1,d=de(t,r),p=!r.replies[0]?.spelling&&!this.variationStart(),u=d.filter(v=>v.step!==void 0||p),g=r.replies.length>1?r.replies:[],y=g[this.choice];this.board.show({position:o,check:h,lastMove:$(c),marks:u.flatMap(Le),branches:g.filter((v,Ke)=>Ke<dt||v===y).flatMap(v=>$(v)??[]),chosen:y&&$(y)},s,e);let E=s.flip?"black":"red";this.drawPlayer(this.players.bottom,E,o.side),this.drawPlayer(this.players.top,le(E),o.side),this.textToCopy.hidden=!0;for(let v of["first","previous"])this.buttons[v].setAttribute("aria-disabled",String(!r.parent));for(let v of["next","last"])this.buttons[v].setAttribute("aria-disabled",String(r.replies.length===0));let ze=[this.faults,this.branches].some(v=>v.matches(":focus-within"));b(this.faults,...Ae(n,t,r,s.notation,v=>this.go(v))),this.drawBranches(s.notation),ze&&this.buttons.next.focus({preventScroll:!0});let We=this.moves.show(r,s.notation),{before:ve,comment:be,ruling:ye}=t.notes(r),ne=r.parent?`${t.label(r)} ${t.text(r,s.notation)}`:n.tr("Start");this.graph?.show(r,ne);let se=ge(n,t,r);b(this.caption,ve,l("b",{},ne),!this.graph&&se&&`${se} `,[be,ye].filter(Boolean).join(`
`)),this.caption.hidden=L(r);let je=[ve,!We&&ne,h&&c===r&&n.tr("Check"),se,...d.filter(v=>v.step!==void 0).map(v=>v.message),be,ye,g.length>0&&n.tr("{count} ways to go on",{count:g.length})];this.voice.textContent=je.filter(Boolean).join("; ")}drawBranches(e){let{tree:t,tallied:r}=this,s=(r||this.step.replies.length>1?this.step.replies:[]).map((c,h)=>{let d=`${t.label(c)} ${t.text(c,e)}`,p=()=>this.go(c);return r?Fe(t,c,d,h===this.choice,p):f({class:h===this.choice?"chip chosen":"chip"},p,d)});b(this.branches,...s,!r&&this.variationStart()&&f({class:"chip leave"},()=>this.leaveVariation(),this.speaker.tr("Leave the variation")));let o=s[this.choice];o&&O(this.branches,o)}drawPlayer(e,t,r){let{tags:n}=this.tree.game,[s,o]=t==="red"?[n.Red,n.RedTeam]:[n.Black,n.BlackTeam];e.className=`player ${t}`,b(e,l("b",{},S(s)??ke(this.speaker,t)),S(o)&&l("span",{},o),t===r&&l("em",{},this.speaker.tr("to move")))}header(){let{speaker:e}=this,{file:t,result:r}=this.tree.game,n=this.tallied?this.tree.game.tags:W(this.tree.game),{title:s,details:o}=_(e,n,t),c=K(n),h=Object.entries(n).map(([p,u])=>[Te(e,p),u]);t&&h.push([e.tr("File"),t]);let d=l("dl");for(let[p,u]of h)d.append(l("dt",{},p),l("dd",{},u));return l("header",{},l("h2",{},s),r!=="*"&&l("span",{class:"score"},j(e,r)),c!==""&&l("p",{class:"opening"},c),h.length>0&&l("details",{},l("summary",{},o||e.tr("Details")),d))}tools(){let{speaker:e}=this,t=oe(e.tr("Notation"),Se(e),o=>this.prefer({notation:o}));t.value=this.look().notation;let r={"chinese-simplified":"帅 马",chinese:"帥 傌",western:"K H"},n=oe(e.tr("Pieces"),r,o=>this.prefer({style:o}));n.value=this.preferences.style;let{links:s}=this.options;return l("div",{class:"tools"},t,n,this.copyButton(e.tr("Copy FEN"),()=>this.tree.positionAt(this.step).fen()),s&&this.copyButton(e.tr("Copy link"),()=>s.current()),this.textToCopy)}copyButton(e,t){let r=async()=>{try{await navigator.clipboard.writeText(t()),n.textContent=this.voice.textContent=this.speaker.tr("Copied"),setTimeout(()=>n.textContent=e,1500)}catch{this.textToCopy.hidden=!1,this.textToCopy.setAttribute("aria-label",e),this.textToCopy.value=t(),this.textToCopy.select()}},n=f({},()=>{r()},e);return n}};var Ge=`/* A page may set --xiangqi-height to the height that the viewer should keep within on a wide screen. */
:host {
  display: block;
  container: viewer / inline-size;
}
.viewer {
  --height: var(--xiangqi-height, min(46rem, 92vh));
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
    1rem/1.45 system-ui,
    sans-serif;
  text-align: start;
}
@media screen and (prefers-color-scheme: dark) {
  .viewer {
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
input {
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
  width: 1.5rem;
  height: 1.5rem;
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
  height: 1.9rem;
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
  font-size: 0.85rem;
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
  gap: 0.5rem;
  max-width: 34rem;
  margin: 0 auto;
}
header {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 0 0.75rem;
  overflow-wrap: anywhere;
}
h2 {
  overflow: auto;
  max-height: 3lh;
  font-size: 1.15rem;
}
.score {
  padding: 0 0.6rem;
  border-radius: 1rem;
  background: var(--line);
  font-size: 0.85rem;
  font-weight: 600;
}
.opening {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.opening,
details {
  grid-column: 1 / -1;
  color: var(--faint);
  font-size: 0.85rem;
}
summary {
  overflow: hidden;
  cursor: pointer;
  text-overflow: ellipsis;
  white-space: nowrap;
}
dl {
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 0.1rem 0.75rem;
  overflow: auto;
  max-height: 12rem;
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
  height: 2.75rem;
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
  font-size: 0.875rem;
}
.tools > * {
  flex: auto;
  min-width: 0;
  height: 2.25rem;
  padding: 0 0.5rem;
}
.tools select:first-child {
  width: 6.5rem;
}
.tools input {
  flex-basis: 100%;
}
.caption {
  overflow: auto;
  max-height: 12rem;
  padding: 0 0.25rem;
  overflow-wrap: anywhere;
  white-space: pre-line;
}
.caption b {
  margin: 0 0.5rem 0 0.15rem;
}
.branches {
  position: relative;
  overflow: auto;
  max-height: 7rem;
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
  height: 2lh;
  font-size: 0.925rem;
}
.tallies {
  height: 15rem;
  max-height: none;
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

/* The evaluation. */
.evaluation {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  overflow: hidden;
  font-size: 0.875rem;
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
  height: 2.25rem;
  padding: 0 0.75rem;
  line-height: 2.25rem;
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
.game .faults {
  overflow: auto;
  max-height: 20rem;
}
.card {
  display: grid;
  gap: 0.25rem;
  padding: 0.6rem 0.8rem;
  border: 1px solid var(--line);
  border-left: 4px solid var(--tone);
  border-radius: 0.6rem;
  background: var(--panel);
  font-size: 0.925rem;
  overflow-wrap: anywhere;
}
.banner {
  overflow: hidden;
  max-height: 4lh;
  padding-left: 0.6rem;
  border-left: 4px solid var(--tone);
  font-size: 0.925rem;
  overflow-wrap: anywhere;
  text-align: start;
}
.banner strong,
.card strong {
  color: var(--tone);
}
.card .advice {
  color: var(--good);
}
.card small,
.card code {
  color: var(--faint);
  font-size: 0.78rem;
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
  font-size: 0.925rem;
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
  font-size: 0.72rem;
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
.bar button {
  height: 2.4rem;
}
.bar .games {
  flex: 4;
}
.list {
  flex-direction: column;
  overflow: hidden;
  height: 80vh;
}
.list > input {
  margin: 0.6rem 0.6rem 0;
  padding: 0.45rem 0.6rem;
  border: 1px solid var(--line);
  border-radius: 0.45rem;
  background: var(--inset);
}
.list > p {
  display: flex;
  justify-content: space-between;
  padding: 0.4rem 0.75rem;
  color: var(--faint);
  font-size: 0.85rem;
}
.list label {
  display: flex;
  align-items: center;
  gap: 0.2rem;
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
  font-size: 0.925rem;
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
.row small {
  grid-column: 2 / -1;
  color: var(--tone, var(--faint));
}
.row span {
  color: var(--faint);
  font-size: 0.8rem;
  text-align: end;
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
@container place (min-width: 40rem) {
  .game {
    display: grid;
    grid-template:
      "stage header" auto
      "stage faults" auto
      "stage moves" minmax(7rem, 1fr)
      "stage branches" auto
      "stage evaluation" auto
      "stage controls" auto
      "stage tools" auto
      / minmax(0, max(12rem, (var(--height) - 3.8rem) * 0.865)) clamp(17rem, 40%, 27rem);
    justify-content: center;
    gap: 0 1.25rem;
    max-width: none;
  }
  .stage {
    grid-area: stage;
  }
  .banner,
  .caption {
    display: none;
  }
  .game header {
    grid-area: header;
  }
  .game .faults {
    grid-area: faults;
  }
  .game .moves {
    grid-area: moves;
    contain: size;
    max-height: none;
  }
  .branches {
    grid-area: branches;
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
  .tallied {
    grid-template-areas: "stage header" "stage faults" "stage moves" "stage caption" "stage branches" "stage controls" "stage tools";
    grid-template-rows: auto auto 9rem auto minmax(7rem, 1fr) auto auto;
  }
  .tallied .caption {
    display: block;
    grid-area: caption;
  }
  .tallies {
    contain: size;
    height: auto;
  }
  .game > :not(.stage, header) {
    margin-top: 0.5rem;
  }
}
/* A phone on its side: the controls come first, and the board stays in sight. */
@media (max-height: 32rem) {
  @container place (min-width: 40rem) {
    .tallied {
      grid-template-areas: "stage controls" "stage header" "stage caption" "stage branches" "stage faults" "stage moves" "stage tools";
      grid-template-rows: repeat(3, auto) 12rem auto 6.5rem auto;
    }
    .game:not(.tallied) {
      grid-template-areas: "stage controls" "stage header" "stage evaluation" "stage branches" "stage faults" "stage moves" "stage tools";
      grid-template-rows: repeat(5, auto) minmax(10rem, 1fr) auto;
    }
    .game {
      grid-template-columns: calc((100dvh - 3.2rem) * 0.865) minmax(17rem, 27rem);
    }
    .stage {
      position: sticky;
      top: 0;
      align-self: start;
    }
    .player {
      height: 1.4rem;
    }
  }
}
@container viewer (min-width: 64rem) {
  .several {
    grid-template-columns: 19rem minmax(0, 1fr);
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
`;var ht=350,re=class{constructor(e,t,r){a(this,"load",t);a(this,"options",r);a(this,"list");a(this,"current",-1);a(this,"frame");a(this,"place",l("div",{class:"place"}));a(this,"listButton");a(this,"preferences");a(this,"listeners",new AbortController);a(this,"view");a(this,"link","");a(this,"linkTimer");let{speaker:n}=r,s=n.language==="zh"?"chinese-simplified":"chinese";this.preferences={flip:r.flip??!1,style:r.style??s,notation:r.notation},this.list=new J(n,r.variants??"",d=>{this.showList(!1),this.open(d)}),this.listButton=f({class:"games","aria-expanded":"false"},()=>this.showList(!this.frame.classList.contains("listing")));let o=l("div",{class:"bar"},x("previous",n.tr("Previous game"),()=>this.turn(-1)),this.listButton,x("next",n.tr("Next game"),()=>this.turn(1)));this.frame=l("div",{class:"viewer",lang:n.language,tabindex:-1},o,this.list.element,this.place),(e.shadowRoot??e.attachShadow({mode:"open"})).replaceChildren(l("style",{},Ge),this.frame);let{signal:c}=this.listeners;(r.takesAllKeys?document:this.frame).addEventListener("keydown",d=>this.pressKey(d),{signal:c}),r.links&&addEventListener("hashchange",()=>{this.openLink()},{signal:c})}add(e){this.list.add(e),this.frame.classList.toggle("several",this.list.entries.length>1),this.showCount()}openLink(){let e=new URLSearchParams(this.options.links?location.hash.slice(1):""),t=Number(e.get("game"))-1,r=e.has("ply")?{ply:Number(e.get("ply")),line:e.get("line")??""}:void 0;return t in this.list.entries?this.open(t,r):this.open(0)}async open(e,t){this.current=e,this.list.mark(e),this.showCount();let{speaker:r,ply:n}=this.options;this.place.setAttribute("aria-busy","true");let s;try{s=await this.load(e)}catch(h){s=h instanceof Error?h:new Error(String(h))}if(e!==this.current)return;this.place.removeAttribute("aria-busy");let o=this.place.matches(":focus-within");if(this.view?.close(),s instanceof Error){this.view=void 0,b(this.place,l("p",{class:"card error",role:"alert"},r.tr("This game could not be shown: {why}",{why:s.message})));return}let c={follow:h=>this.follow(h),current:()=>new URL(this.link,location.href).href};this.view=new te(s,{speaker:r,preferences:this.preferences,...this.options.links&&{links:c}}),b(this.place,this.view.element),this.view.open(t??(n===void 0?void 0:{ply:n,line:""})),o&&this.frame.focus({preventScroll:!0})}showsGame(){return this.view!==void 0&&!this.place.hasAttribute("aria-busy")}close(){this.current=-1,this.view?.close(),this.listeners.abort()}turn(e){let t=this.list.neighbour(e);t!==void 0&&this.open(t)}showCount(){let e=this.options.speaker.tr("Game {number} of {count}",{number:this.current+1,count:this.list.entries.length});b(this.listButton,F("list"),e)}showList(e){this.frame.classList.contains("listing")!==e&&(this.frame.classList.toggle("listing",e),this.listButton.setAttribute("aria-expanded",String(e)),e?this.list.mark(this.current):this.listButton.focus({preventScroll:!0}))}follow({ply:e,line:t}){this.link=`#game=${this.current+1}&ply=${e}${t&&"&line="+t}`,clearTimeout(this.linkTimer),this.linkTimer=window.setTimeout(()=>history.replaceState(null,"",this.link),ht)}pressKey(e){let[t]=e.composedPath();if(!(t instanceof Element&&t.matches("input:not([type=checkbox]), select, textarea, dialog, dialog *")||e.altKey||e.ctrlKey||e.metaKey)){if(e.key==="["||e.key==="]")this.turn(e.key==="]"?1:-1);else if(!this.view?.pressKey(e.key))return;e.preventDefault()}}};function mt(i){let e=pe(i);return{file:i.file,tags:W(i),result:i.result,verdict:e?.severity??"sound",message:e?.message}}var Ie=new WeakMap;function Ve(i,e,t){let r=s=>{let o=e[s];if(!o)throw new Error(t.speaker.tr("there are no games"));return o};Ie.get(i)?.close();let n=new re(i,r,t);Ie.set(i,n),n.add(e.map(mt)),n.openLink()}var ie=class{constructor(e,t){a(this,"language",e);a(this,"words",t);a(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let s=t[n]??"";return n==="count"?this.numbers.format(Number(s)):String(s)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function De(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function ut(){let[i]=De("settings");if(!i)return!1;let e=i.spellings.map(s=>s.map(o=>i.pieces[o]).join(" ")),t=De("game").map(s=>({...s,spellings:e,opening:i.openings[s.opening??-1]})),r=l("div"),n=l("main",{id:"viewer"},l("h1",{},document.title),r);return n.classList.toggle("titled",i.titled),document.body.append(n),Ve(r,t,{speaker:new ie(document.documentElement.lang,i.words),style:i.style,flip:i.flip,notation:i.notation??void 0,ply:i.ply??void 0,variants:i.variants??void 0,takesAllKeys:!0,links:!0}),!0}document.documentElement.classList.add("viewing");document.addEventListener("DOMContentLoaded",()=>{let i=!1;try{i=ut()}finally{document.documentElement.classList.toggle("viewing",i)}});})();
