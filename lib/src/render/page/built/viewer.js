// Made by tools/web/build-viewer.
"use strict";(()=>{var Ce=Object.defineProperty;var Re=(i,e,t)=>e in i?Ce(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var a=(i,e,t)=>Re(i,typeof e!="symbol"?e+"":e,t);function y(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function ue(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return y(i,...t),i}function l(i,e={},...t){return ue(document.createElement(i),e,t)}function v(i,e={},...t){return ue(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function f(i,e,...t){let r=l("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var He={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16"};function B(i){return v("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},v("path",{d:He[i]}))}function x(i,e,t){return f({class:i,title:e,"aria-label":e},t,B(i))}function te(i,e,t){let r=Object.entries(e).map(([o,s])=>l("option",{value:o},s)),n=l("select",{title:i,"aria-label":i},...r);return n.addEventListener("change",()=>t(n.value)),n}function D(i,e){let t=e.offsetTop-i.scrollTop;(t<0||t+e.offsetHeight>i.clientHeight*.7)&&(i.scrollTop=e.offsetTop-i.clientHeight*.25)}function fe(i,e){return e==="red"?i.tr("Red"):i.tr("Black")}function ge(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function z(i,e){return{"1-0":i.tr("Red wins"),"0-1":i.tr("Black wins"),"1/2-1/2":i.tr("Draw"),"*":""}[e]}function O(i,e){return{error:i.tr("Error"),warning:i.tr("Warning"),repair:i.tr("Repaired"),guess:i.tr("Guessed")}[e]}function ve(i){return{chinese:"马二进三","chinese-traditional":"馬二進三",wxf:"H2+3 (WXF)",iccs:"H0-G2 (ICCS)",uci:"h0g2 (UCI)",uci1:"h1g3 (UCI 1–10)",san:"Hg3 (SAN)",vietnamese:`M2.3 (${i.tr("Vietnamese")})`}}function be(i,e){return new Map([["Title",i.tr("Title")],["Event",i.tr("Event")],["Round",i.tr("Round")],["Date",i.tr("Date")],["Site",i.tr("Site")],["Red",i.tr("Red")],["Black",i.tr("Black")],["RedTeam",i.tr("Red's team")],["BlackTeam",i.tr("Black's team")],["Opening",i.tr("Opening")],["Variation",i.tr("Variation")],["Annotator",i.tr("Annotator")],["Author",i.tr("Author")]]).get(e)??e}function S(i){return i&&/[^?.\s-]/.test(i)?i:void 0}function K(i,e,t=""){let[r,n]=[S(e.Red),S(e.Black)],o=r&&n?`${r} – ${n}`:r??n,s=[S(e.Title),S(e.Event)],p=r&&n?[o,...s]:[...s,o],[h=t||i.tr("Untitled game"),...c]=new Set(p.filter(g=>g!==void 0)),d=[...c,S(e.Date),S(e.Opening)].filter(g=>g!==void 0);return{title:h,details:d.join(" · ")}}var _="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",N="abcdefghi";function re(i){return i==="red"?"black":"red"}function F(i){return{file:N.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function L({file:i,rank:e}){return`${N.charAt(i)}${e}`}function j({file:i,rank:e}){return(9-e)*9+i}var M=class{constructor(e){a(this,"side");a(this,"moveNumber");a(this,"quietPlies");a(this,"letters");let[t="",r,,,n,o]=e.split(" ");this.letters=t.replace(/[\d/]/g,s=>".".repeat(Number(s)||0)).split(""),this.side=r==="b"?"black":"red",this.quietPlies=Number(n),this.moveNumber=Number(o)}play({from:e,to:t}){this.quietPlies=this.letters[j(t)]==="."?this.quietPlies+1:0,this.letters[j(t)]=this.letters[j(e)]??".",this.letters[j(e)]=".",this.side==="black"&&++this.moveNumber,this.side=re(this.side)}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.quietPlies} ${this.moveNumber}`}};var ie=["chinese","chinese-traditional","wxf","iccs","uci","uci1","san","vietnamese"];function P(i){let e=i.spelling?.split(" ")[ie.indexOf("uci")];return e===void 0?void 0:{from:F(e),to:F(e.slice(2))}}function E(i){return i.parent!==void 0&&i.spelling===void 0}function G(i){return i.parent!==void 0&&i.parent.replies[0]!==i}function $(i){let e=[];for(let t=i;t.parent;t=t.parent)e.push(t);return e.reverse()}function C(i){let e=[];for(let t=i;t;t=t.replies[0])e.push(t);return e}var W=class{constructor(e){a(this,"game",e);a(this,"root",{number:0,ply:0,parent:void 0,replies:[],spelling:void 0});a(this,"steps",[this.root]);a(this,"startFen");a(this,"start");this.startFen=e.start??_,this.start=new M(this.startFen);let t=[],r=this.root;for(let n of e.steps)if(n===-1)t.push(r),r=r.parent??this.root;else if(n===-2)r=t.pop()??this.root;else{let o=r,s=e.spellings[n];r={number:this.steps.length,ply:o.ply+1,parent:o,replies:[],spelling:s},o.replies.push(r),this.steps.push(r)}}notes(e){return this.game.notes[e.number]??{}}text(e,t){let{written:r="",glyphs:n=""}=this.notes(e);return(e.spelling?.split(" ")[ie.indexOf(t)]??r)+n}turn(e){let t=e.ply-(this.start.side==="red"?1:0);return{number:this.start.moveNumber+Math.floor(t/2),side:t%2===0?"red":"black"}}label(e){let{number:t,side:r}=this.turn(e);return`${t}${r==="red"?".":"…"}`}positionAt(e){let t=new M(this.startFen);for(let r of $(e).map(P))r&&t.play(r);return t}};function ye(i){let e=$(i).filter(G);return{ply:i.ply,line:e.map(t=>`${t.ply}.${t.parent?.replies.indexOf(t)??0}`).join("-")}}function we(i,{ply:e,line:t}){let r=new Map(t.split("-").map(o=>o.split(".").map(Number))),n=i;for(;n.ply<e;){let o=n.replies[r.get(n.ply+1)??0];if(!o)break;n=o}return n}var q=20;function oe(i,e){return i.game.faults.filter(t=>t.step===void 0||t.step===e.number)}function xe({points:i,lowestRank:e=0}){return i.map(F).map(t=>({point:t,name:`${N.charAt(t.file)}${t.rank+e}`}))}function se({faults:i}){return i.find(e=>e.severity==="error")??i[0]}function ae(i){let e=C(i.root),t=i.game.faults.find(n=>n.severity==="repair"||n.severity==="guess"),r=i.game.faults.some(n=>n.code==="result-mismatch");return e.find(E)??(r?e.pop():void 0)??i.steps.find(E)??i.steps[t?.step??0]??i.root}function ke(i,e,t){let r=se(e.game);if(!r)return;let n=e.steps[r.step??-1],o=n?` · ${e.label(n)} ${e.text(n,e.game.notation)}`:"";return f({class:`banner ${r.severity}`},()=>t(n??ae(e)),l("strong",{},O(i,r.severity),o)," ",ne(r.message))}function ne(i){return i.replace(/^[a-zà-ỹ]+ /,e=>e.charAt(0).toUpperCase()+e.slice(1))}function Se(i,e,t,r,n){let o=c=>`${e.label(c)} ${e.text(c,r)}`,s=oe(e,t).map(c=>{let[d,g,m]=c.excerpt??[],b=[e.game.file,c.line&&i.tr("line {line}",{line:c.line}),c.code];return l("div",{class:`card ${c.severity}`},l("strong",{},O(i,c.severity),c.step!==void 0&&` · ${o(t)}`),l("p",{},ne(c.message)),...c.advice.map(A=>l("p",{class:"advice"},ne(A))),g!==void 0&&l("code",{},d,l("mark",{},g),m),l("small",{},b.filter(Boolean).join(" · ")))}),p=e.game.faults.flatMap(c=>{let d=c.step===void 0?void 0:e.steps[c.step];return d&&d!==t?{fault:c,at:d}:[]}),h=p.slice(0,q).map(({fault:c,at:d})=>f({class:`chip ${c.severity}`},()=>n(d),`${O(i,c.severity)} · ${o(d)}`));return p.length>q&&h.push(f({class:"chip"},()=>{let c=p.slice(q).find(({at:d})=>d.number>t.number)??p[q];c&&n(c.at)},i.tr("More…"))),h.length>0?[...s,l("div",{class:"chips"},...h)]:s}var I=100,Ge={"1-0":"1–0","0-1":"0–1","1/2-1/2":"½–½","*":""},U=class{constructor(e,t,r){a(this,"speaker",e);a(this,"open",r);a(this,"element");a(this,"entries",[]);a(this,"found",[]);a(this,"searchForms",[]);a(this,"variants",new Map);a(this,"query");a(this,"onlyFaulty",l("input",{type:"checkbox"}));a(this,"faultyLabel");a(this,"count",l("span",{role:"status"}));a(this,"rows",l("div",{class:"rows"}));a(this,"earlier");a(this,"later");a(this,"begin",0);a(this,"end",0);a(this,"current",-1);let n=Array.from(t);for(let s=0;s<n.length;s+=2)this.variants.set(n[s]??"",n[s+1]??"");let o=e.tr("Search players, events, dates");this.query=l("input",{type:"search",placeholder:o,"aria-label":o}),this.faultyLabel=l("label",{hidden:""},this.onlyFaulty,e.tr("Only with faults")),this.earlier=f({class:"more"},()=>this.drawEarlier(),e.tr("More…")),this.later=f({class:"more"},()=>this.drawUpTo(this.end+I),e.tr("More…")),this.rows.append(this.earlier,this.later);for(let s of[this.query,this.onlyFaulty])s.addEventListener("input",()=>this.search());this.query.addEventListener("keydown",s=>{s.key==="Enter"&&!s.isComposing&&this.found[0]!==void 0&&(r(this.found[0]),this.rows.querySelector(".row")?.focus())}),this.rows.addEventListener("scroll",()=>{let{scrollTop:s,scrollHeight:p,clientHeight:h}=this.rows;s+2*h>p&&this.later.click()}),this.element=l("nav",{class:"list","aria-label":e.tr("Games")},this.query,l("p",{},this.count,this.faultyLabel),this.rows)}add(e){let t=this.test();for(let r of e){let n=this.entries.push(r)-1;r.verdict!=="sound"&&(this.faultyLabel.hidden=!1),t(n)&&this.found.push(n)}this.drawUpTo(Math.max(this.end,I))}mark(e){this.current=e;let t=this.found.indexOf(e);t>=0&&(t<this.begin||t>=this.end)&&this.drawFrom(Math.max(0,t-I/2)),this.rows.querySelector("[aria-current]")?.removeAttribute("aria-current");let r=t>=0&&this.rows.children[t-this.begin+1];r instanceof HTMLElement&&(r.setAttribute("aria-current","true"),(r.offsetTop<this.rows.scrollTop||r.offsetTop+r.offsetHeight>this.rows.scrollTop+this.rows.clientHeight)&&D(this.rows,r))}neighbour(e){return e>0?this.found.find(t=>t>this.current):this.found.filter(t=>t<this.current).pop()}searchForm(e){return e.normalize("NFKD").toLowerCase().replace(/[\p{M} ]/gu,"").replaceAll("đ","d").replace(/\p{sc=Han}/gu,t=>this.variants.get(t)??t)}test(){let e=this.query.value.split(/\s+/).map(t=>this.searchForm(t)).filter(Boolean);return t=>{var o;let r=this.entries[t];if(!r||this.onlyFaulty.checked&&r.verdict==="sound")return!1;if(e.length===0)return!0;let n=(o=this.searchForms)[t]??(o[t]=this.searchForm([...Object.values(r.tags),r.file,r.result].join(`
`)));return e.every(s=>n.includes(s))}}search(){this.found=[...this.entries.keys()].filter(this.test()),this.drawFrom(0),this.rows.scrollTop=0}drawFrom(e){this.begin=this.end=e,this.rows.replaceChildren(this.earlier,this.later),this.drawUpTo(e+I)}drawEarlier(){let e=Math.max(0,this.begin-I),t=this.rows.scrollHeight;this.earlier.after(...this.found.slice(e,this.begin).map(r=>this.row(r))),this.begin=e,this.drawUpTo(this.end),this.rows.scrollTop=this.rows.scrollHeight-t}drawUpTo(e){let t=this.found.slice(this.end,e);this.later.before(...t.map(r=>this.row(r))),this.end+=t.length,this.earlier.hidden=this.begin===0,this.later.hidden=this.end===this.found.length,this.count.textContent=this.speaker.trn("{count} game","{count} games",this.found.length)}row(e){let t=this.entries[e];if(!t)throw new RangeError(`there is no game ${e}`);let{title:r,details:n}=K(this.speaker,t.tags,t.file);return f({class:`row ${t.verdict}`,...e===this.current&&{"aria-current":"true"}},()=>this.open(e),l("span",{class:"number"},String(e+1)),l("b",{},r),l("span",{class:"outcome"},t.verdict==="sound"?Ge[t.result]:O(this.speaker,t.verdict)),l("small",{},t.message??n))}};var w=60,le=42,ce=56,Te=2*le+8*w,X=2*ce+9*w,R=27,Ie={chinese:{red:"帥仕相傌俥炮兵",black:"將士象馬車砲卒"},"chinese-simplified":{red:"帅仕相马车炮兵",black:"将士象马车炮卒"},western:{red:"KAEHRCP",black:"KAEHRCP"}},T=i=>le+i*w,k=i=>ce+i*w;function Ve(){let i="";for(let e=0;e<10;++e)i+=`M${T(0)} ${k(e)}H${T(8)}`;for(let e=0;e<9;++e){let t=e%8===0?"L":"M";i+=`M${T(e)} ${k(0)}V${k(4)}${t}${T(e)} ${k(5)}V${k(9)}`}for(let e of[0,7])i+=`M${T(3)} ${k(e)}l${2*w} ${2*w}m0 ${-2*w}l${-2*w} ${2*w}`;for(let{point:e,piece:t}of new M(_).pieces())for(let r of"cp".includes(t.kind)?[-1,1]:[])if(!(e.file+r<0||e.file+r>8))for(let n of[-1,1])i+=`M${T(e.file)+r*13} ${k(e.rank)+n*5}h${-8*r}v${8*n}`;return i}function Ee(i,e,t){let r=t.map((n,o)=>v("stop",{offset:o/(t.length-1),"stop-color":n}));return v(i,e,...r)}function H(i,e,t,r,n=""){return v("text",{x:i,y:e+t*.36,"font-size":t,class:n},r)}var J=class{constructor(e){a(this,"speaker",e);a(this,"element");a(this,"content",v("g",{"aria-hidden":"true"}));a(this,"look",{flip:!1,style:"chinese",notation:"chinese"});this.element=v("svg",{class:"board",viewBox:`0 0 ${Te} ${X}`,role:"img"},v("defs",{},Ee("linearGradient",{id:"wood",x2:"1",y2:"1"},["#f2d9a6","#ebcb90","#e3bd7d"]),Ee("radialGradient",{id:"ivory",cx:"0.38",cy:"0.3",r:"0.8"},["#fffdf5","#fbf0d5","#e6cf9f"])),v("rect",{class:"wood",width:Te,height:X,rx:12,fill:"url(#wood)"}),v("path",{class:"grid",d:Ve()}),v("rect",{class:"frame",x:le-6,y:ce-6,width:8*w+12,height:9*w+12}),this.content)}show(e,t,r){this.look=t;let n=e.position.pieces(),o=n.find(({piece:c})=>e.check&&c.kind==="k"&&c.side===e.position.side),s=new Map(n.map(({point:c,piece:d})=>[L(c),this.piece(c,d)])),p=r&&s.get(L(r.to));if(y(this.content,...this.lettering(),e.lastMove&&this.circle(e.lastMove.from,11,"from"),e.lastMove&&this.circle(e.lastMove.to,R+3,"to"),o&&this.circle(o.point,R+4,"check"),...s.values(),p,...e.marks.flatMap(({point:c,name:d})=>this.mark(c,d,s.has(L(c)))),...e.branches.map(c=>this.arrow(c,"branch")),e.chosen&&this.arrow(e.chosen,"branch chosen")),p&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let c=[r.from,r.to].map(d=>({transform:`translate(${this.centre(d).join("px,")}px)`}));p.animate(c,{duration:160,easing:"ease-out"})}let h=n.map(({point:c,piece:d})=>`${ge(this.speaker,d)} ${L(c)}`);this.element.setAttribute("aria-label",this.speaker.tr("Board: {pieces}",{pieces:h.join(", ")}))}centre({file:e,rank:t}){return this.look.flip?[T(8-e),k(t)]:[T(e),k(9-t)]}circle(e,t,r){let[n,o]=this.centre(e);return v("circle",{cx:n,cy:o,r:t,class:r,"data-point":L(e)})}mark(e,t,r){let[n,o]=this.centre(e),s=r?R+3:13;return[this.circle(e,s,"fault"),H(n+s*.8,o-s,19,t,"name")]}piece(e,{side:t,kind:r}){let{style:n}=this.look;return v("g",{class:`piece ${t} ${n}`,transform:`translate(${this.centre(e).join()})`,"data-point":L(e)},v("circle",{class:"shadow",cx:1,cy:2.5,r:R}),v("circle",{class:"disc",r:R-.5,fill:"url(#ivory)"}),v("circle",{class:"ring",r:R-4.5}),H(0,0,31,Ie[n][t].charAt("kabnrcp".indexOf(r))))}arrow({from:e,to:t},r){let[[n,o],[s,p]]=[this.centre(e),this.centre(t)],h=Math.hypot(s-n,p-o),c=Math.atan2(p-o,s-n)*180/Math.PI,d=`M20 -4H${h-20}v-8L${h} 0l-20 12v-8H20z`;return v("path",{class:r,d,transform:`translate(${n},${o}) rotate(${c})`})}lettering(){let{style:e,notation:t,flip:r}=this.look,n={chinese:"楚河漢界","chinese-simplified":"楚河汉界",western:""}[e],o=Array.from(n,(d,g)=>H(T([1.4,2.6,5.4,6.6][g]??0),k(4.5),32,d,"river")),s=["iccs","uci","uci1","san"].includes(t),[p,h]=r?[14,X-14]:[X-14,14];for(let d=0;d<9;++d){let[g]=this.centre({file:d,rank:0}),m=t.startsWith("chinese")?"九八七六五四三二一":"987654321";o.push(H(g,p,16,(s?N:m).charAt(d),"label"),H(g,h,16,(s?N:"123456789").charAt(d),"label"))}let c=t==="uci1"||t==="san"?1:0;for(let d=0;d<(s?10:0);++d)o.push(H(8,this.centre({file:0,rank:d})[1],13,String(d+c),"label"));return o}};var De=1500,ze=4e3,V=600,Ke=8,je=new Map([["!","good"],["!!","good"],["?","poor"],["??","poor"],["?!","doubtful"]]),Y=class{constructor(e,t,r){a(this,"speaker",e);a(this,"tree",t);a(this,"go",r);a(this,"element");a(this,"buttons",new Map);a(this,"sizes");a(this,"unfolded",new Set);a(this,"path",[]);a(this,"notation");a(this,"current");this.element=l("div",{class:"moves",role:"group","aria-label":e.tr("Moves")});let n=new Uint32Array(t.steps.length).fill(1);for(let{number:o,parent:s}of[...t.steps].reverse())s&&(n[s.number]=(n[s.number]??0)+(n[o]??0));this.sizes=n}show(e,t){let r=this.element.matches(":focus-within"),n=e.parent?e:e.replies[0];if(t!==this.notation||n&&!this.buttons.has(n)){this.notation=t,this.path=$(e),this.buttons.size>ze&&(this.unfolded=new Set);for(let o of this.path.filter(G))this.unfolded.add(o);this.draw(t)}return this.current?.removeAttribute("aria-current"),this.current&&(this.current.tabIndex=-1),this.current=this.buttons.get(e)??this.buttons.values().next().value,this.current?(this.current.tabIndex=0,e.parent===void 0?(this.element.scrollTop=0,!1):(this.current.setAttribute("aria-current","step"),D(this.element,this.current),r&&this.current.focus({preventScroll:!0}),r)):!1}draw(e){let{tree:t}=this,r=document.createDocumentFragment();this.buttons.clear(),r.append(...this.remarks(t.root,"p"));let{steps:n,earlier:o,later:s}=this.partOf(t.root.replies[0]);o&&r.append(o);let p=!1;for(let c of n){let{before:d}=t.notes(c),{number:g,side:m}=t.turn(c);d&&r.append(l("p",{class:"comment"},d)),(m==="red"||!p||d)&&(r.append(l("span",{class:"number","aria-hidden":"true"},String(g))),m==="black"&&r.append(l("span",{class:"gap","aria-hidden":"true"},"…")));let b=this.moveButton(c,e,"");r.append(b,...this.remarks(c,"p")),this.drawAlternatives(r,c,e,0),p=r.lastChild===b}s&&r.append(s),t.game.result!=="*"&&r.append(l("p",{class:"result"},z(this.speaker,t.game.result)));let{scrollTop:h}=this.element;this.element.replaceChildren(r),this.element.scrollTop=h}drawAlternatives(e,t,r,n){let o=s=>{let p=l("p",{class:s});return p.style.setProperty("--depth",String(Math.min(n,Ke))),e.appendChild(p)};for(let s of t.parent?.replies.slice(1)??[]){let p=o("variation begins"),h=this.sizes[s.number]??0;if(this.tree.steps.length>De&&h>1&&!this.unfolded.has(s)){let m=`${this.tree.label(s)} ${this.tree.text(s,r)}`,b=l("small",{},this.speaker.trn("{count} ply","{count} plies",h));p.append(f({class:"move folded",tabindex:-1},()=>this.go(s),m,b));continue}let{steps:c,earlier:d,later:g}=this.partOf(s);d&&p.append(d);for(let m of c){e.lastChild!==p&&(p=o("variation"));let{before:b}=this.tree.notes(m);b&&p.append(l("span",{class:"comment"},b));let A=this.tree.turn(m).side==="red"||!(p.lastChild instanceof HTMLButtonElement);p.append(this.moveButton(m,r,A?this.tree.label(m):""),...this.remarks(m,"span")),m!==s&&this.drawAlternatives(e,m,r,n+1)}g&&p.append(g)}}partOf(e){let t=C(e);if(t.length<=V)return{steps:t};let r=t.filter(s=>this.path[s.ply-1]===s).length,n=Math.max(0,Math.min(r-V/2,t.length-V)),o=s=>s&&f({class:"more",tabindex:-1},()=>this.go(s),this.speaker.tr("More…"));return{steps:t.slice(n,n+V),earlier:o(t[n-1]),later:o(t[n+V])}}moveButton(e,t,r){let n=this.tree.text(e,t),o=this.tree.notes(e).glyphs?.split(" ")[0]??"",s=E(e)?"bad":je.get(o)??"",p=f({class:`move ${s}`,tabindex:-1,"aria-label":`${this.tree.label(e)} ${n}`},()=>this.go(e),r!==""&&l("small",{},r),n);return this.buttons.set(e,p),p}remarks(e,t){let{comment:r,ruling:n,unplayed:o}=this.tree.notes(e),s=o&&this.speaker.tr("Not played: {moves}",{moves:o});return Object.entries({comment:r,ruling:n,unplayed:s}).flatMap(([p,h])=>h?l(t,{class:p},h):[])}};var _e=1200,We=30,Q=class{constructor(e,t){a(this,"options",t);a(this,"element");a(this,"speaker");a(this,"preferences");a(this,"tree");a(this,"board");a(this,"moves");a(this,"players",{top:l("p"),bottom:l("p")});a(this,"caption",l("p",{class:"caption","aria-hidden":"true"}));a(this,"faults",l("div",{class:"faults"}));a(this,"branches",l("div",{class:"branches chips"}));a(this,"textToCopy",l("input",{readonly:"",hidden:""}));a(this,"voice",l("p",{class:"unseen",role:"status"}));a(this,"buttons");a(this,"step");a(this,"choice",0);a(this,"timer");let{speaker:r}=t;this.speaker=r,this.preferences=t.preferences,this.tree=new W(e),this.step=this.tree.root,this.board=new J(r),this.moves=new Y(r,this.tree,o=>this.go(o)),this.buttons={first:x("first",r.tr("Start"),()=>this.go(this.tree.root)),previous:x("previous",r.tr("Previous move"),()=>this.back()),next:x("next",r.tr("Next move"),()=>this.forward()),last:x("last",r.tr("End of the line"),()=>this.go(C(this.step).pop())),play:x("play",r.tr("Play by itself"),()=>this.togglePlay()),flip:x("flip",r.tr("Flip the board"),()=>this.prefer({flip:!this.preferences.flip}))},this.followTouches();let n=e.start===null?[this.header(),this.faults,this.tree.steps.length>1&&this.moves.element]:[this.header(),ke(r,this.tree,o=>this.go(o)),l("div",{class:"stage"},this.players.top,this.board.element,this.players.bottom),l("div",{class:"controls"},...Object.values(this.buttons)),this.caption,this.branches,this.faults,this.moves.element,this.tools()];this.element=l("article",{class:e.start===null?"boardless":"game"},...n,this.voice)}open(e){let{root:t}=this.tree;this.go(e?we(t,e):ae(this.tree))}close(){this.stopPlay()}pressKey(e){let t=this.step.replies.length,r=o=>{this.choice=(this.choice+o+t)%t,this.draw();let s=this.step.replies[this.choice];s&&(this.voice.textContent=this.tree.text(s,this.look().notation))},n={ArrowLeft:()=>this.back(),ArrowRight:()=>this.forward(),Home:()=>this.buttons.first.click(),End:()=>this.buttons.last.click(),Escape:()=>this.leaveVariation(),f:()=>this.buttons.flip.click(),F:()=>this.buttons.flip.click(),...t>1&&{ArrowUp:()=>r(-1),ArrowDown:()=>r(1)}};return n[e]?.(),e in n}look(){return{...this.preferences,notation:this.preferences.notation??this.tree.game.notation}}prefer(e){Object.assign(this.preferences,e),this.draw()}back(){this.go(this.step.parent)}forward(){this.go(this.step.replies[this.choice])}variationStart(){return $(this.step).filter(G).pop()}leaveVariation(){this.go(this.variationStart()?.parent)}go(e,t=!1){if((!t||!e)&&this.stopPlay(),!e)return;let r=e.parent===this.step?P(e):void 0,n=this.step.parent===e?P(this.step):void 0;n&&(r={from:n.to,to:n.from}),this.choice=0,this.step=e,this.draw(r),this.options.links?.follow(ye(e))}togglePlay(){if(this.timer!==void 0){this.stopPlay();return}let e=()=>this.go(this.step.replies[this.choice],!0);this.timer=window.setInterval(e,_e),this.showPlay(),e()}stopPlay(){clearInterval(this.timer),this.timer=void 0,this.showPlay()}showPlay(){let e=this.timer!==void 0;this.buttons.play.getAttribute("aria-pressed")!==String(e)&&(this.buttons.play.setAttribute("aria-pressed",String(e)),y(this.buttons.play,B(e?"pause":"play")))}followTouches(){let e=this.board.element,t;e.addEventListener("pointerdown",r=>t=r.button===0?r.clientX:void 0),e.addEventListener("pointerup",r=>{if(t===void 0)return;let n=r.clientX-t;t=void 0;let{left:o,width:s}=e.getBoundingClientRect();(Math.abs(n)<We?r.clientX>o+s/2:n<0)?this.forward():this.back()})}draw(e){let{tree:t,step:r,speaker:n}=this,o=this.look(),s=t.positionAt(r),p=E(r)?r.parent??r:r,h=p.spelling?.endsWith(" +")??!1,c=oe(t,r),d=!r.replies[0]?.spelling&&!this.variationStart(),g=c.filter(u=>u.step!==void 0||d),m=r.replies.length>1?r.replies:[],b=m[this.choice];this.board.show({position:s,check:h,lastMove:P(p),marks:g.flatMap(xe),branches:m.flatMap(u=>P(u)??[]),chosen:b&&P(b)},o,e);let A=o.flip?"black":"red";this.drawPlayer(this.players.bottom,A,s.side),this.drawPlayer(this.players.top,re(A),s.side),this.textToCopy.hidden=!0;for(let u of["first","previous"])this.buttons[u].setAttribute("aria-disabled",String(!r.parent));for(let u of["next","last"])this.buttons[u].setAttribute("aria-disabled",String(r.replies.length===0));let Ae=[this.faults,this.branches].some(u=>u.matches(":focus-within"));y(this.faults,...Se(n,t,r,o.notation,u=>this.go(u))),y(this.branches,...m.map(u=>f({class:u===b?"chip chosen":"chip"},()=>this.go(u),`${t.label(u)} ${t.text(u,o.notation)}`)),this.variationStart()&&f({class:"chip leave"},()=>this.leaveVariation(),n.tr("Leave the variation"))),Ae&&this.buttons.next.focus({preventScroll:!0});let Oe=this.moves.show(r,o.notation),{before:pe,comment:de,ruling:he}=t.notes(r),me=r.parent?`${t.label(r)} ${t.text(r,o.notation)}`:n.tr("Start");y(this.caption,pe,l("b",{},me),[de,he].filter(Boolean).join(`
`)),this.caption.hidden=E(r);let $e=[pe,!Oe&&me,h&&p===r&&n.tr("Check"),...c.filter(u=>u.step!==void 0).map(u=>u.message),de,he,m.length>0&&n.tr("{count} ways to go on",{count:m.length})];this.voice.textContent=$e.filter(Boolean).join("; ")}drawPlayer(e,t,r){let{tags:n}=this.tree.game,[o,s]=t==="red"?[n.Red,n.RedTeam]:[n.Black,n.BlackTeam];e.className=`player ${t}`,y(e,l("b",{},S(o)??fe(this.speaker,t)),S(s)&&l("span",{},s),t===r&&l("em",{},this.speaker.tr("to move")))}header(){let{speaker:e}=this,{tags:t,file:r,result:n}=this.tree.game,{title:o,details:s}=K(e,t,r),p=Object.entries(t).map(([c,d])=>[be(e,c),d]);r&&p.push([e.tr("File"),r]);let h=l("dl");for(let[c,d]of p)h.append(l("dt",{},c),l("dd",{},d));return l("header",{},l("h2",{},o),n!=="*"&&l("span",{class:"score"},z(e,n)),p.length>0&&l("details",{},l("summary",{},s||e.tr("Details")),h))}tools(){let{speaker:e}=this,t=te(e.tr("Notation"),ve(e),s=>this.prefer({notation:s}));t.value=this.look().notation;let r={"chinese-simplified":"帅 马",chinese:"帥 傌",western:"K H"},n=te(e.tr("Pieces"),r,s=>this.prefer({style:s}));n.value=this.preferences.style;let{links:o}=this.options;return l("div",{class:"tools"},t,n,this.copyButton(e.tr("Copy FEN"),()=>this.tree.positionAt(this.step).fen()),o&&this.copyButton(e.tr("Copy link"),()=>o.current()),this.textToCopy)}copyButton(e,t){let r=async()=>{try{await navigator.clipboard.writeText(t()),n.textContent=this.voice.textContent=this.speaker.tr("Copied"),setTimeout(()=>n.textContent=e,1500)}catch{this.textToCopy.hidden=!1,this.textToCopy.setAttribute("aria-label",e),this.textToCopy.value=t(),this.textToCopy.select()}},n=f({},()=>{r()},e);return n}};var Me=`/* A page may set --xiangqi-height to the height that the viewer should keep within on a wide screen. */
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
.branches:empty {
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
  .controls {
    grid-area: controls;
  }
  .tools {
    grid-area: tools;
  }
  .game > :not(.stage, header) {
    margin-top: 0.5rem;
  }
}
/* A phone on its side: the controls come first, and the board stays in sight. */
@media (max-height: 32rem) {
  @container place (min-width: 40rem) {
    .game {
      grid-template-areas: "stage controls" "stage header" "stage branches" "stage faults" "stage moves" "stage tools";
      grid-template-rows: repeat(4, auto) minmax(10rem, 1fr) auto;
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
`;var Ue=350,Z=class{constructor(e,t,r){a(this,"load",t);a(this,"options",r);a(this,"list");a(this,"current",-1);a(this,"frame");a(this,"place",l("div",{class:"place"}));a(this,"listButton");a(this,"preferences");a(this,"listeners",new AbortController);a(this,"view");a(this,"link","");a(this,"linkTimer");let{speaker:n}=r,o=n.language==="zh"?"chinese-simplified":"chinese";this.preferences={flip:r.flip??!1,style:r.style??o,notation:r.notation},this.list=new U(n,r.variants??"",c=>{this.showList(!1),this.open(c)}),this.listButton=f({class:"games","aria-expanded":"false"},()=>this.showList(!this.frame.classList.contains("listing")));let s=l("div",{class:"bar"},x("previous",n.tr("Previous game"),()=>this.turn(-1)),this.listButton,x("next",n.tr("Next game"),()=>this.turn(1)));this.frame=l("div",{class:"viewer",lang:n.language,tabindex:-1},s,this.list.element,this.place),(e.shadowRoot??e.attachShadow({mode:"open"})).replaceChildren(l("style",{},Me),this.frame);let{signal:p}=this.listeners;(r.takesAllKeys?document:this.frame).addEventListener("keydown",c=>this.pressKey(c),{signal:p}),r.links&&addEventListener("hashchange",()=>{this.openLink()},{signal:p})}add(e){this.list.add(e),this.frame.classList.toggle("several",this.list.entries.length>1),this.showCount()}openLink(){let e=new URLSearchParams(this.options.links?location.hash.slice(1):""),t=Number(e.get("game"))-1,r=e.has("ply")?{ply:Number(e.get("ply")),line:e.get("line")??""}:void 0;return t in this.list.entries?this.open(t,r):this.open(0)}async open(e,t){this.current=e,this.list.mark(e),this.showCount();let{speaker:r,ply:n}=this.options;this.place.setAttribute("aria-busy","true");let o;try{o=await this.load(e)}catch(h){o=h instanceof Error?h:new Error(String(h))}if(e!==this.current)return;this.place.removeAttribute("aria-busy");let s=this.place.matches(":focus-within");if(this.view?.close(),o instanceof Error){this.view=void 0,y(this.place,l("p",{class:"card error",role:"alert"},r.tr("This game could not be shown: {why}",{why:o.message})));return}let p={follow:h=>this.follow(h),current:()=>new URL(this.link,location.href).href};this.view=new Q(o,{speaker:r,preferences:this.preferences,...this.options.links&&{links:p}}),y(this.place,this.view.element),this.view.open(t??(n===void 0?void 0:{ply:n,line:""})),s&&this.frame.focus({preventScroll:!0})}showsGame(){return this.view!==void 0&&!this.place.hasAttribute("aria-busy")}close(){this.current=-1,this.view?.close(),this.listeners.abort()}turn(e){let t=this.list.neighbour(e);t!==void 0&&this.open(t)}showCount(){let e=this.options.speaker.tr("Game {number} of {count}",{number:this.current+1,count:this.list.entries.length});y(this.listButton,B("list"),e)}showList(e){this.frame.classList.contains("listing")!==e&&(this.frame.classList.toggle("listing",e),this.listButton.setAttribute("aria-expanded",String(e)),e?this.list.mark(this.current):this.listButton.focus({preventScroll:!0}))}follow({ply:e,line:t}){this.link=`#game=${this.current+1}&ply=${e}${t&&"&line="+t}`,clearTimeout(this.linkTimer),this.linkTimer=window.setTimeout(()=>history.replaceState(null,"",this.link),Ue)}pressKey(e){let[t]=e.composedPath();if(!(t instanceof Element&&t.matches("input:not([type=checkbox]), select, textarea, dialog, dialog *")||e.altKey||e.ctrlKey||e.metaKey)){if(e.key==="["||e.key==="]")this.turn(e.key==="]"?1:-1);else if(!this.view?.pressKey(e.key))return;e.preventDefault()}}};function Xe(i){let e=se(i);return{file:i.file,tags:i.tags,result:i.result,verdict:e?.severity??"sound",message:e?.message}}var Ne=new WeakMap;function Le(i,e,t){let r=o=>{let s=e[o];if(!s)throw new Error(t.speaker.tr("there are no games"));return s};Ne.get(i)?.close();let n=new Z(i,r,t);Ne.set(i,n),n.add(e.map(Xe)),n.openLink()}var ee=class{constructor(e,t){a(this,"language",e);a(this,"words",t);a(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let o=t[n]??"";return n==="count"?this.numbers.format(Number(o)):String(o)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function Pe(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function Je(){let[i]=Pe("settings");if(!i)return!1;let e=i.spellings.map(o=>o.map(s=>i.pieces[s]).join(" ")),t=Pe("game").map(o=>({...o,spellings:e})),r=l("div"),n=l("main",{id:"viewer"},l("h1",{},document.title),r);return n.classList.toggle("titled",i.titled),document.body.append(n),Le(r,t,{speaker:new ee(document.documentElement.lang,i.words),style:i.style,flip:i.flip,notation:i.notation??void 0,ply:i.ply??void 0,variants:i.variants??void 0,takesAllKeys:!0,links:!0}),!0}document.documentElement.classList.add("viewing");document.addEventListener("DOMContentLoaded",()=>{let i=!1;try{i=Je()}finally{document.documentElement.classList.toggle("viewing",i)}});})();
