// Made by tools/web/build-viewer.
"use strict";(()=>{var Z=Object.defineProperty;var ee=(i,e,t)=>e in i?Z(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var a=(i,e,t)=>ee(i,typeof e!="symbol"?e+"":e,t);var D=`/* The board, in the viewer, the quiz and the editor. */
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
`;function f(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function j(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return f(i,...t),i}function c(i,e={},...t){return j(document.createElement(i),e,t)}function m(i,e={},...t){return j(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function u(i,e,...t){let r=c("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var re={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16",back:"M20 12H4M10 6l-6 6 6 6",remove:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",settings:"M4 7h16M4 17h16M9 4v6M15 14v6"};function N(i){return m("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},m("path",{d:re[i]}))}function w(i,e,t){return u({class:i,title:e,"aria-label":e},t,N(i))}function C(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function G(i){document.documentElement.classList.add("viewing"),document.addEventListener("DOMContentLoaded",()=>{let e=!1;try{e=i()}finally{document.documentElement.classList.toggle("viewing",e)}})}var S=class{constructor(e,t){a(this,"language",e);a(this,"words",t);a(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let o=t[n]??"";return n==="count"?this.numbers.format(Number(o)):String(o)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function $(){return history.state?.layers??[]}var z=class{constructor(e,t,r){a(this,"name",e);a(this,"show",t);a(this,"isClosing",!1);addEventListener("popstate",()=>this.follow(),{signal:r})}follow(){this.isClosing=!1,this.show($().includes(this.name))}open(){let e=$();e.includes(this.name)||history.pushState({...history.state,layers:[...e,this.name]},""),this.follow()}close(){this.isClosing||$().slice(-1)[0]!==this.name||(this.isClosing=!0,history.back())}};function W(i,e,t,r){let n=s=>{s!==e.open&&(s&&t(),s?e.showModal():e.close())},o=new z(i,n,r);return e.addEventListener("close",()=>!e.open&&o.close(),{signal:r}),o}var K="abcdefghi";function ie(i){return i==="red"?"black":"red"}function k(i){return{file:K.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function h({file:i,rank:e}){return`${K.charAt(i)}${e}`}function P(i){return{from:k(i),to:k(i.slice(2))}}function _({from:i,to:e}){return h(i)+h(e)}function T({side:i,kind:e}){return i==="red"?e.toUpperCase():e}function y({file:i,rank:e}){return(9-e)*9+i}var M=class{constructor(e){a(this,"side");a(this,"moveNumber");a(this,"pliesSinceCapture");a(this,"letters");let[t="",r,,,n,o]=e.split(" ");this.letters=t.replace(/[\d/]/g,s=>".".repeat(Number(s)||0)).split(""),this.side=r==="b"?"black":"red",this.pliesSinceCapture=Number(n),this.moveNumber=Number(o)}play({from:e,to:t}){this.pliesSinceCapture=this.letters[y(t)]==="."?this.pliesSinceCapture+1:0,this.letters[y(t)]=this.letters[y(e)]??".",this.letters[y(e)]=".",this.side==="black"&&++this.moveNumber,this.side=ie(this.side)}at(e){return this.pieces().find(t=>y(t.point)===y(e))?.piece}put(e,t){this.letters[y(e)]=t?T(t):"."}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.pliesSinceCapture} ${this.moveNumber}`}};var E=class{constructor(e,t){a(this,"board",e);a(this,"appearance",t);a(this,"width");a(this,"height");this.width=2*e.sideMargin+8*e.spacing,this.height=2*e.topMargin+9*e.spacing}get viewBox(){return`0 0 ${this.width} ${this.height}`}centre({file:e,rank:t}){let[r,n]=this.appearance.flip?[8-e,t]:[e,9-t],{sideMargin:o,topMargin:s,spacing:l}=this.board;return[o+r*l,s+n*l]}pointAt(e,t){let{sideMargin:r,topMargin:n,spacing:o}=this.board,s=Math.floor((e-r)/o+.5),l=Math.floor((t-n)/o+.5);if(!(s<0||s>8||l<0||l>9))return this.appearance.flip?{file:8-s,rank:l}:{file:s,rank:9-l}}neighbour(e,t,r){let[n,o]=this.centre(e);return this.pointAt(n+t*this.board.spacing,o+r*this.board.spacing)}ring(e,t,r){let[n,o]=this.centre(e);return m("circle",{cx:n,cy:o,r:t,class:r,"data-point":h(e)})}pieceIcon(e){let{spacing:t,styles:r}=this.board,n=`${-t/2} ${-t/2} ${t} ${t}`,o=this.group(r[this.appearance.style][T(e)],{});return m("svg",{viewBox:n,"aria-hidden":"true"},o)}picture(e){return m("svg",{viewBox:this.viewBox,role:"img"},...this.parts(e))}parts({position:e,lastMove:t,check:r}){let{style:n,notation:o,flip:s}=this.appearance,l=this.board.styles[n],p=(v,b,X=v)=>this.group(l[v],{class:X,transform:`translate(${this.centre(b).join(" ")})`,"data-point":h(b)}),d=e.pieces(),g=d.filter(({piece:v})=>r&&v.kind==="k"&&v.side===e.side);return[this.group(l.board,{}),this.group(this.board.labels[o][s?"flipped-labels":"labels"],{}),...t?[p("from",t.from),p("to",t.to)]:[],...d.map(({point:v,piece:b})=>p(T(b),v,"piece")),...g.map(({point:v})=>p("check",v))]}group(e,t){let{shapes:r,paths:n,themes:o}=this.board,s=(e??[]).map(l=>{let[p=-1,d=-1,g,v]=r[l]??[],b=o[this.appearance.theme][d]??"none";return m("path",{d:n[p]??"",...g&&{transform:g},...v?{fill:"none",stroke:b,"stroke-width":v}:{fill:b}})});return m("g",t,...s)}};function A(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function ne(i,e,t,r){let[n,o]=i.centre(e),s=r?30:13;return[m("circle",{cx:n,cy:o,r:s,class:"fault","data-point":h(e)}),m("text",{x:n+s*.8,y:o-s+7,class:"name"},t)]}function U(i,{from:e,to:t},r){let[[n,o],[s,l]]=[i.centre(e),i.centre(t)],p=Math.hypot(s-n,l-o),d=Math.atan2(l-o,s-n)*180/Math.PI,g=`M20 -4H${p-20}v-8L${p} 0l-20 12v-8H20z`;return m("path",{class:r,d:g,transform:`translate(${n},${o}) rotate(${d})`})}var R=class{constructor(e,t){a(this,"translator",e);a(this,"shapes",t);a(this,"content",m("g",{"aria-hidden":"true"}));a(this,"element",m("svg",{class:"board",role:"img"},this.content));a(this,"drawing")}show(e,t,r){let n=this.drawing=new E(this.shapes,t),o=n.parts(e),s=d=>o.find(g=>g.matches(`.piece[data-point="${h(d)}"]`)),l=r&&s(r.to);if(this.element.setAttribute("viewBox",n.viewBox),f(this.content,...o,l,...e.marks.flatMap(({point:d,name:g})=>ne(n,d,g,s(d)!==void 0)),...e.branches.map(d=>U(n,d,"branch")),e.chosen&&U(n,e.chosen,"branch chosen"),e.hint&&n.ring(e.hint,31,"hint")),l&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let d=[r.from,r.to].map(g=>({transform:`translate(${n.centre(g).join("px,")}px)`}));l.animate(d,{duration:160,easing:"ease-out"})}let p=e.position.pieces().map(({point:d,piece:g})=>`${A(this.translator,g)} ${h(d)}`);this.element.setAttribute("aria-label",this.translator.tr("Board: {pieces}",{pieces:p.join(", ")}))}};function J(i){let e=i.split(" ").filter(Boolean);return new Map(e.map(t=>[t.slice(0,2),t.slice(2).match(/../g)??[]]))}var oe=8,se={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},O=class{constructor(e,t,r){a(this,"translator",e);a(this,"board",t);a(this,"handler",r);a(this,"announcer",c("span",{class:"unseen","aria-live":"polite"}));a(this,"marks",m("g",{"aria-hidden":"true"}));a(this,"position");a(this,"targets",new Map);a(this,"picked");a(this,"cursor",k("e4"));a(this,"press");let{element:n}=t;n.append(this.marks),n.setAttribute("role","application"),n.setAttribute("tabindex","0"),n.setAttribute("aria-description",e.tr("The arrow keys choose a point, and Enter picks up a piece or puts it down.")),n.addEventListener("pointerdown",s=>this.onPress(s)),n.addEventListener("pointermove",s=>this.onDrag(s)),n.addEventListener("pointerup",s=>this.onRelease(s)),n.addEventListener("pointercancel",()=>this.endPress()),n.addEventListener("keydown",s=>this.onKeyDown(s)),n.addEventListener("mousedown",s=>s.preventDefault());let o=s=>{this.press&&this.canPick(this.press.point)&&s.preventDefault()};n.addEventListener("touchstart",o,{passive:!1})}offer(e,t=new Map){this.position=e,this.targets=t,this.picked=this.press=void 0,this.draw()}canPick(e){return this.targets.has(h(e))}placeOf({clientX:e,clientY:t}){let{left:r,top:n,width:o}=this.board.element.getBoundingClientRect(),s=(this.board.drawing?.width??0)/o;return[(e-r)*s,(t-n)*s]}onPress(e){let t=this.board.drawing?.pointAt(...this.placeOf(e));!t||!e.isPrimary||e.button!==0||(this.press={point:t,x:e.clientX,y:e.clientY},this.board.element.setPointerCapture(e.pointerId))}onDrag(e){let{press:t}=this;if(!(!t||!e.isPrimary||!this.canPick(t.point))){if(!t.dragged){if(Math.hypot(e.clientX-t.x,e.clientY-t.y)<oe)return;let r=this.pieceElement(t.point);t.dragged=r?.cloneNode(!0),r?.setAttribute("opacity","0.3"),this.picked=t.point,this.draw()}t.dragged?.setAttribute("transform",`translate(${this.placeOf(e).join(" ")})`)}}onRelease(e){let{press:t}=this;if(!t||!e.isPrimary)return;let r=this.board.drawing?.pointAt(...this.placeOf(e)),n=!r||h(r)!==h(t.point);t.dragged&&n&&(this.picked=void 0),this.endPress(),t.dragged?r?n&&this.handler.move({from:t.point,to:r},!0):this.handler.drop?.(t.point):this.choose(t.point)}endPress(){this.press&&this.pieceElement(this.press.point)?.removeAttribute("opacity"),this.press=void 0,this.draw()}onKeyDown(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=se[e.key];if(t){this.cursor=this.board.drawing?.neighbour(this.cursor,...t)??this.cursor;let r=this.position?.at(this.cursor),n=r?A(this.translator,r):"";this.announcer.textContent=`${h(this.cursor)} ${n}`}else if(e.key==="Enter"||e.key===" ")this.choose(this.cursor);else if(e.key==="Escape"&&this.picked)this.picked=void 0;else return;this.draw(),e.preventDefault(),e.stopPropagation()}choose(e){let t=this.picked,r=t!==void 0&&h(t)===h(e);this.cursor=e,this.picked=this.canPick(e)&&!r?e:void 0,this.draw(),!this.canPick(e)&&(t?this.handler.move({from:t,to:e},!1):this.handler.tap?.(e))}pieceElement(e){return this.board.element.querySelector(`.piece[data-point="${h(e)}"]`)}draw(){let{drawing:e}=this.board;if(!e)return;let t=(this.picked&&this.targets.get(h(this.picked)))??[];f(this.marks,this.picked&&e.ring(this.picked,29,"picked"),...t.map(k).map(r=>this.position?.at(r)?e.ring(r,29,"target capture"):e.ring(r,9,"target")),e.ring(this.cursor,33,"focus-point"),this.press?.dragged)}};var x=class{constructor(e){a(this,"problem",e);a(this,"played",[]);a(this,"turn");this.turn=e.turns[0]}get isOver(){return this.turn===void 0}get targets(){return J(this.turn?.legal??"")}get bestMove(){let e=this.turn?.right[0];return e&&P(e[0][0])}play(e){let t=_(e);if(!this.targets.get(t.slice(0,2))?.includes(t.slice(2)))return"illegal";let r=this.turn?.right.find(([[l]])=>l===t);if(!r)return"wrong";let[n,o,s=-1]=r;return this.played.push(n,...o?[o]:[]),this.turn=this.problem.turns[s],"right"}sceneAt(e){let{fen:t,check:r,lastMove:n}=this.problem,o=new M(t),s=this.played.slice(0,e);for(let[d]of s)o.play(P(d));let[l=n,,p]=s.pop()??[];return{position:o,lastMove:l?P(l):void 0,check:e===0?r:p===1}}};var ae=550,le=900,B=class{constructor(e){a(this,"options",e);a(this,"element");a(this,"board");a(this,"input");a(this,"message",c("p",{class:"message",role:"status"}));a(this,"actions",c("div",{class:"actions"}));a(this,"review",c("div",{class:"review"}));a(this,"attempt");a(this,"shown",0);a(this,"hints",0);a(this,"timer");let{translator:t,shapes:r,problem:n,task:o}=e;this.attempt=new x(n),this.board=new R(t,r),this.input=new O(t,this.board,{move:(s,l)=>this.tryMove(s,l),tap:s=>this.explainTap(s)}),this.element=c("section",{class:"problem"},c("h2",{},o),c("div",{class:"stage"},this.board.element,this.input.announcer),c("div",{class:"side"},this.message,this.actions,this.review)),this.restart()}close(){clearTimeout(this.timer),this.timer=void 0}restart(){let{translator:e,problem:t}=this.options;this.close(),this.attempt=new x(t),this.hints=0,this.show(0),this.say("",e.tr("Tap a piece, and then tap where it goes.")),f(this.review),this.offer(u({},()=>this.hint(),e.tr("Hint")),u({},()=>this.restart(),e.tr("Try again")),u({},()=>this.giveUp(),e.tr("Show the solution")))}offer(...e){let t=this.actions.matches(":focus-within");f(this.actions,...e),t&&e[e.length-1]?.focus({preventScroll:!0})}say(e,t){this.message.className=`message ${e}`,this.message.textContent=t}later(e,t=ae){this.close(),this.timer=window.setTimeout(()=>{this.timer=void 0,e()},t)}show(e,t=!1){let{attempt:r,hints:n}=this,o=r.sceneAt(e),s=e===r.played.length&&!r.isOver,l=s&&n>0?r.bestMove:void 0;this.shown=e,this.draw({...o,hint:l?.from,chosen:n>1?l:void 0},t),this.input.offer(o.position,s?r.targets:void 0);for(let[p,d]of this.review.querySelectorAll(".line button").entries())d.setAttribute("aria-current",String(p+1===e))}draw(e,t){let r=t?e.lastMove:void 0;this.board.show({...e,marks:[],branches:[]},this.options.appearance,r)}explainTap(e){let{translator:t}=this.options,{position:r}=this.attempt.sceneAt(this.shown);this.timer!==void 0||this.attempt.isOver||!r.at(e)||this.say("",r.side==="red"?t.tr("You have the red pieces. Tap one of them first."):t.tr("You have the black pieces. Tap one of them first."))}tryMove(e,t){let{translator:r}=this.options,n=this.shown,o=this.attempt.play(e);o==="illegal"?this.say("bad",this.attempt.sceneAt(n).check?r.tr("You are in check, and that move does not get you out of it."):r.tr("That piece cannot go there. The green dots show where it can go.")):o==="wrong"?this.takeBack(e,t):(this.hints=0,this.attempt.isOver&&this.options.note("solve"),this.show(n+1,!t),this.say("good",r.tr("Right!")),this.shown===this.attempt.played.length?this.finish(!0):this.later(()=>this.defend()))}takeBack(e,t){let{translator:r,problem:n}=this.options,{position:o}=this.attempt.sceneAt(this.shown);o.play(e),this.draw({position:o,lastMove:e,check:!1,chosen:void 0},!t),this.input.offer(o),this.options.note("slip"),this.say("bad",n.isMate?r.tr("That does not mate in time. Try another move."):r.tr("That is not the move of the solution. Try another.")),this.later(()=>this.show(this.shown))}defend(){let{played:e,isOver:t}=this.attempt;this.show(e.length,!0);let r=e[e.length-1]?.[1]??"";this.say("good",this.options.translator.tr("Right! The reply is {move}. Go on.",{move:r})),t&&this.finish(!0)}hint(){let{translator:e}=this.options;this.attempt.isOver||(this.close(),this.hints=Math.min(this.hints+1,2),this.options.note("slip"),this.show(this.attempt.played.length),this.say("",this.hints===1?e.tr("Move the piece in the ring."):e.tr("Move it along the arrow.")))}giveUp(){let{attempt:e}=this;if(e.isOver)return;for(let r=e.bestMove;r;r=e.bestMove)e.play(r);this.options.note("give-up"),this.finish(!1);let t=()=>{this.show(this.shown+1,!0),this.shown<e.played.length&&this.later(t,le)};this.show(this.shown),this.later(t)}finish(e){let{translator:t,solution:r}=this.options,{played:n}=this.attempt;e?this.say("good",t.tr("Solved. Well done!")):this.say("",t.tr("Watch the solution, and then try it yourself.")),this.offer(u({},()=>this.restart(),t.tr("Try again")),this.options.onward());let o=s=>{this.close(),s>=0&&s<=n.length&&this.show(s,s===this.shown+1)};f(this.review,c("div",{class:"steps"},w("previous",t.tr("Previous move"),()=>o(this.shown-1)),c("div",{class:"line"},...n.map(([,s],l)=>u({"aria-current":String(l+1===this.shown)},()=>o(l+1),s))),w("next",t.tr("Next move"),()=>o(this.shown+1))),c("div",{class:"solution"},r))}};function V(i){return`xiangqi ${i} ${location.pathname}`}function Q(i,e="sessionStorage"){try{return JSON.parse(window[e].getItem(V(i))??"null")??void 0}catch{return}}function H(i,e,t="sessionStorage"){try{return window[t].removeItem(V(i)),e!==void 0&&window[t].setItem(V(i),JSON.stringify(e)),!0}catch{return!1}}function Y(){return Q("quiz","localStorage")}var L=class{constructor(e){a(this,"problems",e);a(this,"state",Y()??{marks:{},current:0})}get current(){return this.state.current in this.problems?this.state.current:0}set current(e){this.change(t=>t.current=e)}markOf(e){return this.state.marks[this.problems[e]?.fen??""]??"new"}count(...e){return this.problems.filter((t,r)=>e.includes(this.markOf(r))).length}note(e,t){let r=this.markOf(e);if(r==="solved"||r==="helped")return;let n={slip:r==="new"?"tried":r,"give-up":"shown",solve:r==="new"?"solved":"helped"};this.change(o=>o.marks[this.problems[e]?.fen??""]=n[t])}clear(){this.state={marks:{},current:0},H("quiz",void 0,"localStorage")}change(e){Object.assign(this.state.marks,Y()?.marks),e(this.state),H("quiz",this.state,"localStorage")}};var F=`/* The quiz. The page's own style, lib/src/render/page/page.css, gives the other colours. */
#quiz {
  --panel: #fffdf9;
  --line: #d6cbb8;
  --accent: #1b62a6;
  --on-accent: #fff;
  --good: #1c7334;
  --star: #a86a00;
  max-width: 34rem;
  margin: auto;
  padding: 0.3rem 0.6rem 1rem;
  line-height: 1.4;
  overflow-wrap: anywhere;
}
@media (prefers-color-scheme: dark) {
  #quiz {
    --panel: #272420;
    --line: #4a433b;
    --accent: #82b8ef;
    --on-accent: #10202f;
    --good: #7fd092;
    --star: #f0c060;
  }
}
* {
  box-sizing: border-box;
}
h1,
h2,
h3,
p {
  margin: 0;
}
header {
  display: flex;
  align-items: baseline;
  gap: 0.75rem;
  margin-bottom: 0.3rem;
}
h1 {
  flex: 1;
  overflow: hidden;
  font-size: 1rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.total b,
.solved {
  color: var(--star);
}
.helped,
.good {
  color: var(--good);
}
.shown,
.bad,
.danger {
  color: var(--error);
}
button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4rem;
  min-width: 44px;
  min-height: 44px;
  padding: 0 0.5rem;
  border: 1px solid var(--line);
  border-radius: 0.6rem;
  background: var(--panel);
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
.primary,
.line [aria-current="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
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
  clip-path: inset(50%);
}
nav,
.actions,
.steps {
  display: flex;
  gap: 0.4rem;
}
nav .problems,
.actions button {
  flex: auto;
}
.problem h2 {
  margin: 0.35rem 0;
  font-size: 1.3rem;
  text-align: center;
}
/* The heading, the task, the message and the buttons take 236px of the screen. */
.stage {
  width: min(100%, max(240px, (100svh - 236px) * 0.865));
  margin: auto;
}
.message {
  display: grid;
  place-items: center;
  min-height: 3.1rem;
  font-size: 1.05rem;
  font-weight: 600;
  text-align: center;
}
.steps {
  align-items: start;
  margin-top: 0.6rem;
}
.line {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.3rem;
}
.solution {
  margin-top: 0.6rem;
  padding: 0.6rem 0.8rem;
  border-radius: 0.6rem;
  background: var(--panel);
  line-height: 1.6;
}
.details {
  color: var(--faint);
}
.moves span {
  white-space: nowrap;
}
dialog {
  width: min(30rem, 100vw - 1rem);
  max-width: none;
  padding: 1rem;
  border: 1px solid var(--line);
  border-radius: 1rem;
  background: var(--paper);
  color: inherit;
}
dialog::backdrop {
  background: #0008;
}
.numbers {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(3.6rem, 1fr));
  gap: 0.4rem;
  overflow: auto;
  max-height: 50vh;
  margin: 0.8rem 0;
}
.numbers button {
  padding: 0;
}
.numbers [aria-current="true"] {
  border: 2px solid var(--accent);
}
@media (min-aspect-ratio: 5/4) {
  #quiz {
    max-width: 64rem;
  }
  .problem {
    display: grid;
    grid-template:
      "stage task" auto
      "stage side" 1fr
      / min(55%, max(200px, (100svh - 100px) * 0.865)) minmax(0, 26rem);
    justify-content: center;
    gap: 0 1.25rem;
    margin-top: 0.5rem;
  }
  .stage {
    grid-area: stage;
    width: 100%;
    margin: 0;
  }
}
`;var I={new:"",tried:"",shown:"✗",helped:"✓",solved:"★"},q=class{constructor(e,t){a(this,"settings",e);a(this,"problems",t);a(this,"element");a(this,"translator");a(this,"score");a(this,"place",c("div"));a(this,"total",c("span",{class:"total"}));a(this,"listButton",u({class:"problems"},()=>this.listLayer.open()));a(this,"list",c("dialog"));a(this,"listLayer");a(this,"view");let r=new S(document.documentElement.lang,e.words);this.translator=r,this.score=new L(t);let{signal:n}=new AbortController;this.listLayer=W("problems",this.list,()=>this.fillList(),n);let o=s=>()=>this.open((this.score.current+s+t.length)%t.length);this.element=c("main",{id:"quiz"},c("header",{},c("h1",{},document.title),this.total),t.length>1&&c("nav",{},w("previous",r.tr("Previous problem"),o(-1)),this.listButton,w("next",r.tr("Next problem"),o(1))),this.place,this.list),this.open(this.score.current)}open(e){let{translator:t,settings:r,score:n}=this,o=this.problems[e],s=document.querySelectorAll("#plain article")[e];o&&(n.current=e,this.view?.close(),this.view=new B({translator:t,shapes:r.board,appearance:{...r,flip:o.flip,notation:o.notation},problem:o,task:s?.querySelector("figcaption")?.textContent??"",solution:s?.querySelector("details > div")?.cloneNode(!0)??c("div"),note:l=>{n.note(e,l),this.showScore()},onward:()=>this.onwardButton(e)}),f(this.place,this.view.element),this.showScore(),scrollTo(0,0))}onwardButton(e){let{translator:t,problems:r,score:n}=this,o=r.map((s,l)=>(e+1+l)%r.length).find(s=>s!==e&&["new","tried"].includes(n.markOf(s)));return o===void 0?u({class:"primary"},()=>this.listLayer.open(),t.tr("See my score")):u({class:"primary"},()=>this.open(o),t.tr("Next problem"))}scoreText(){return this.translator.tr("Solved {number} of {count}",{number:this.score.count("solved","helped"),count:this.problems.length})}showScore(){let{translator:e,score:t,problems:r}=this;f(this.total,this.scoreText(),c("b",{},` ★ ${t.count("solved")}`)),f(this.listButton,N("list"),e.tr("Problem {number} of {count}",{number:t.current+1,count:r.length}),c("b",{class:t.markOf(t.current)},I[t.markOf(t.current)]))}fillList(){let{translator:e,score:t}=this,r=l=>{this.listLayer.close(),this.open(l)},o=c("div",{class:"actions"},u({},()=>f(o,u({},()=>this.fillList(),e.tr("Keep my score")),u({class:"danger"},()=>{t.clear(),r(0)},e.tr("Yes, clear it"))),e.tr("Clear my score")),u({class:"primary"},()=>this.listLayer.close(),e.tr("Close"))),s=[["solved",e.tr("At the first try")],["helped",e.tr("After a slip or a hint")],["shown",e.tr("Solution shown")]];f(this.list,c("h2",{},this.scoreText()),...s.map(([l,p])=>c("p",{},c("b",{class:l},I[l]),` ${p}: ${t.count(l)}`)),c("div",{class:"numbers"},...this.problems.map((l,p)=>u({class:t.markOf(p),"aria-current":String(p===t.current)},()=>r(p),`${p+1}${I[t.markOf(p)]}`))),o)}};G(()=>{let[i]=C("settings"),e=C("problem");return!i||e.length===0?!1:(document.head.append(c("style",{},D,F)),document.body.append(new q(i,e).element),!0)});})();
