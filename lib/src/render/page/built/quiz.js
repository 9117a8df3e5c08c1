// Made by tools/web/build-viewer.
"use strict";(()=>{var te=Object.defineProperty;var re=(i,e,t)=>e in i?te(i,e,{enumerable:!0,configurable:!0,writable:!0,value:t}):i[e]=t;var s=(i,e,t)=>re(i,typeof e!="symbol"?e+"":e,t);var D=`/* The board, in the viewer, the quiz and the editor. */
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
`;function g(i,...e){i.replaceChildren(...e.filter(t=>t!==!1&&t!==void 0))}function G(i,e,t){for(let[r,n]of Object.entries(e))i.setAttribute(r,String(n));return g(i,...t),i}function c(i,e={},...t){return G(document.createElement(i),e,t)}function f(i,e={},...t){return G(document.createElementNS("http://www.w3.org/2000/svg",i),e,t)}function u(i,e,...t){let r=c("button",{type:"button",...i},...t);return r.addEventListener("click",e),r}var ne={first:"M6 5v14M18 5l-8 7 8 7",previous:"M15 5l-8 7 8 7",next:"M9 5l8 7-8 7",last:"M18 5v14M6 5l8 7-8 7",play:"M8 5v14l11-7z",pause:"M8 5v14M16 5v14",flip:"M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",list:"M4 6h16M4 12h16M4 18h16",back:"M20 12H4M10 6l-6 6 6 6",remove:"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",settings:"M4 7h16M4 17h16M9 4v6M15 14v6"};function C(i){return f("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true"},f("path",{d:ne[i]}))}function w(i,e,t){return u({class:i,title:e,"aria-label":e},t,C(i))}function $(i){return Array.from(document.querySelectorAll(`script.${i}`),e=>JSON.parse(e.textContent))}function W(i){document.documentElement.classList.add("viewing"),document.addEventListener("DOMContentLoaded",()=>{let e=!1;try{e=i()}finally{document.documentElement.classList.toggle("viewing",e)}})}var S=class{constructor(e,t){s(this,"language",e);s(this,"words",t);s(this,"numbers");this.numbers=new Intl.NumberFormat(e)}tr(e,t={}){return(this.words[e]??e).replace(/\{(\w+)\}/g,(r,n)=>{let o=t[n]??"";return n==="count"?this.numbers.format(Number(o)):String(o)})}trn(e,t,r){return this.tr(r===1&&!(t in this.words)?e:t,{count:r})}};function z(){return history.state?.layers??[]}var V=class{constructor(e,t,r){s(this,"name",e);s(this,"show",t);s(this,"isClosing",!1);addEventListener("popstate",()=>this.follow(),{signal:r})}follow(){this.isClosing=!1,this.show(z().includes(this.name))}open(){let e=z();e.includes(this.name)||history.pushState({...history.state,layers:[...e,this.name]},""),this.follow()}close(){this.isClosing||z().slice(-1)[0]!==this.name||(this.isClosing=!0,history.back())}};function U(i,e,t,r){let n=a=>{a!==e.open&&(a&&t(),a?e.showModal():e.close())},o=new V(i,n,r);return e.addEventListener("close",()=>!e.open&&o.close(),{signal:r}),o}var F="abcdefghi";function oe(i){return i==="red"?"black":"red"}function x(i){return{file:F.indexOf(i.charAt(0)),rank:Number(i.charAt(1))}}function h({file:i,rank:e}){return`${F.charAt(i)}${e}`}function P(i){return{from:x(i),to:x(i.slice(2))}}function K({from:i,to:e}){return h(i)+h(e)}function T({side:i,kind:e}){return i==="red"?e.toUpperCase():e}function y({file:i,rank:e}){return(9-e)*9+i}var M=class{constructor(e){s(this,"side");s(this,"moveNumber");s(this,"pliesSinceCapture");s(this,"letters");let[t="",r,,,n,o]=e.split(" ");this.letters=t.replace(/[\d/]/g,a=>".".repeat(Number(a)||0)).split(""),this.side=r==="b"?"black":"red",this.pliesSinceCapture=Number(n),this.moveNumber=Number(o)}play({from:e,to:t}){this.pliesSinceCapture=this.letters[y(t)]==="."?this.pliesSinceCapture+1:0,this.letters[y(t)]=this.letters[y(e)]??".",this.letters[y(e)]=".",this.side==="black"&&++this.moveNumber,this.side=oe(this.side)}at(e){return this.pieces().find(t=>y(t.point)===y(e))?.piece}put(e,t){this.letters[y(e)]=t?T(t):"."}pieces(){return this.letters.flatMap((e,t)=>{if(e===".")return[];let r=e.toLowerCase();return{point:{file:t%9,rank:9-Math.floor(t/9)},piece:{kind:r,side:e===r?"black":"red"}}})}fen(){return`${this.letters.join("").replace(/.{9}(?=.)/g,"$&/").replace(/\.+/g,t=>String(t.length))} ${this.side==="red"?"w":"b"} - - ${this.pliesSinceCapture} ${this.moveNumber}`}};var E=class{constructor(e,t){s(this,"board",e);s(this,"appearance",t);s(this,"width");s(this,"height");this.width=2*e.sideMargin+8*e.spacing,this.height=2*e.topMargin+9*e.spacing}get viewBox(){return`0 0 ${this.width} ${this.height}`}centre({file:e,rank:t}){let[r,n]=this.appearance.flip?[8-e,t]:[e,9-t],{sideMargin:o,topMargin:a,spacing:l}=this.board;return[o+r*l,a+n*l]}pointAt(e,t){let{sideMargin:r,topMargin:n,spacing:o}=this.board,a=Math.floor((e-r)/o+.5),l=Math.floor((t-n)/o+.5);if(!(a<0||a>8||l<0||l>9))return this.appearance.flip?{file:8-a,rank:l}:{file:a,rank:9-l}}neighbour(e,t,r){let[n,o]=this.centre(e);return this.pointAt(n+t*this.board.spacing,o+r*this.board.spacing)}ring(e,t,r){let[n,o]=this.centre(e);return f("circle",{cx:n,cy:o,r:t,class:r,"data-point":h(e)})}pieceIcon(e){let{spacing:t,styles:r}=this.board,n=`${-t/2} ${-t/2} ${t} ${t}`,o=this.group(r[this.appearance.style][T(e)],{});return f("svg",{viewBox:n,"aria-hidden":"true"},o)}picture(e){return f("svg",{viewBox:this.viewBox,role:"img"},...this.parts(e))}parts({position:e,lastMove:t,check:r}){let{style:n,notation:o,flip:a}=this.appearance,l=this.board.styles[n],d=(v,b,ee=v)=>this.group(l[v],{class:ee,transform:`translate(${this.centre(b).join(" ")})`,"data-point":h(b)}),p=e.pieces(),m=p.filter(({piece:v})=>r&&v.kind==="k"&&v.side===e.side);return[this.group(l.board,{}),this.group(this.board.labels[o][a?"flipped-labels":"labels"],{}),...t?[d("from",t.from),d("to",t.to)]:[],...p.map(({point:v,piece:b})=>d(T(b),v,"piece")),...m.map(({point:v})=>d("check",v))]}group(e,t){let{shapes:r,paths:n,themes:o}=this.board,a=(e??[]).map(l=>{let[d=-1,p=-1,m,v]=r[l]??[],b=o[this.appearance.theme][p]??"none";return f("path",{d:n[d]??"",...m&&{transform:m},...v?{fill:"none",stroke:b,"stroke-width":v}:{fill:b}})});return f("g",t,...a)}};function _(i){return i.tr("The other side is left without a move, which wins just as mate does.")}function A(i,{side:e,kind:t}){return{red:{k:i.tr("Red's general"),a:i.tr("Red's advisor"),b:i.tr("Red's elephant"),n:i.tr("Red's horse"),r:i.tr("Red's chariot"),c:i.tr("Red's cannon"),p:i.tr("Red's soldier")},black:{k:i.tr("Black's general"),a:i.tr("Black's advisor"),b:i.tr("Black's elephant"),n:i.tr("Black's horse"),r:i.tr("Black's chariot"),c:i.tr("Black's cannon"),p:i.tr("Black's soldier")}}[e][t]}function se(i,e,t,r){let[n,o]=i.centre(e),a=r?30:13;return[f("circle",{cx:n,cy:o,r:a,class:"fault","data-point":h(e)}),f("text",{x:n+a*.8,y:o-a+7,class:"name"},t)]}function J(i,{from:e,to:t},r){let[[n,o],[a,l]]=[i.centre(e),i.centre(t)],d=Math.hypot(a-n,l-o),p=Math.atan2(l-o,a-n)*180/Math.PI,m=`M20 -4H${d-20}v-8L${d} 0l-20 12v-8H20z`;return f("path",{class:r,d:m,transform:`translate(${n},${o}) rotate(${p})`})}var B=class{constructor(e,t){s(this,"translator",e);s(this,"shapes",t);s(this,"content",f("g",{"aria-hidden":"true"}));s(this,"element",f("svg",{class:"board",role:"img"},this.content));s(this,"drawing")}show(e,t,r){let n=this.drawing=new E(this.shapes,t),o=n.parts(e),a=p=>o.find(m=>m.matches(`.piece[data-point="${h(p)}"]`)),l=r&&a(r.to);if(this.element.setAttribute("viewBox",n.viewBox),g(this.content,...o,l,...e.marks.flatMap(({point:p,name:m})=>se(n,p,m,a(p)!==void 0)),...e.branches.map(p=>J(n,p,"branch")),e.chosen&&J(n,e.chosen,"branch chosen"),e.hint&&n.ring(e.hint,31,"hint")),l&&!matchMedia("(prefers-reduced-motion: reduce)").matches){let p=[r.from,r.to].map(m=>({transform:`translate(${n.centre(m).join("px,")}px)`}));l.animate(p,{duration:160,easing:"ease-out"})}let d=e.position.pieces().map(({point:p,piece:m})=>`${A(this.translator,m)} ${h(p)}`);this.element.setAttribute("aria-label",this.translator.tr("Board: {pieces}",{pieces:d.join(", ")}))}};function Q(i){let e=i.split(" ").filter(Boolean);return new Map(e.map(t=>[t.slice(0,2),t.slice(2).match(/../g)??[]]))}var ae=8,le={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},R=class{constructor(e,t,r){s(this,"translator",e);s(this,"board",t);s(this,"handler",r);s(this,"announcer",c("span",{class:"unseen","aria-live":"polite"}));s(this,"marks",f("g",{"aria-hidden":"true"}));s(this,"position");s(this,"fen","");s(this,"targets",new Map);s(this,"picked");s(this,"cursor",x("e4"));s(this,"press");let{element:n}=t;n.append(this.marks),n.setAttribute("role","application"),n.setAttribute("tabindex","0"),n.setAttribute("aria-description",e.tr("The arrow keys choose a point, and Enter picks up a piece or puts it down.")),n.addEventListener("pointerdown",a=>this.onPress(a)),n.addEventListener("pointermove",a=>this.onDrag(a)),n.addEventListener("pointerup",a=>this.onRelease(a)),n.addEventListener("pointercancel",()=>this.endPress()),n.addEventListener("keydown",a=>this.onKeyDown(a)),n.addEventListener("mousedown",a=>a.preventDefault());let o=a=>{this.press&&this.canPick(this.press.point)&&a.preventDefault()};n.addEventListener("touchstart",o,{passive:!1})}offer(e,t=new Map){this.position=e,this.targets=t,e.fen()!==this.fen&&(this.picked=this.press=void 0),this.picked&&!this.canPick(this.picked)&&(this.picked=void 0),this.fen=e.fen(),this.draw()}pointUnder(e){return this.board.drawing?.pointAt(...this.placeOf(e))}canPick(e){return this.targets.has(h(e))}placeOf({clientX:e,clientY:t}){let{left:r,top:n,width:o}=this.board.element.getBoundingClientRect(),a=(this.board.drawing?.width??0)/o;return[(e-r)*a,(t-n)*a]}onPress(e){let t=this.pointUnder(e);!t||!e.isPrimary||e.button!==0||(this.press={point:t,x:e.clientX,y:e.clientY},this.board.element.setPointerCapture(e.pointerId))}onDrag(e){let{press:t}=this;if(!(!t||!e.isPrimary||!this.canPick(t.point))){if(!t.dragged){if(Math.hypot(e.clientX-t.x,e.clientY-t.y)<ae)return;let r=this.pieceElement(t.point);t.dragged=r?.cloneNode(!0),r?.setAttribute("opacity","0.3"),this.picked=t.point,this.draw()}t.dragged?.setAttribute("transform",`translate(${this.placeOf(e).join(" ")})`)}}onRelease(e){let{press:t}=this;if(!t||!e.isPrimary)return;let r=this.pointUnder(e),n=!r||h(r)!==h(t.point);t.dragged&&n&&(this.picked=void 0),this.endPress(),t.dragged?r?n&&this.handler.move({from:t.point,to:r},!0):this.handler.drop?.(t.point):this.choose(t.point)}endPress(){this.press&&this.pieceElement(this.press.point)?.removeAttribute("opacity"),this.press=void 0,this.draw()}onKeyDown(e){if(e.altKey||e.ctrlKey||e.metaKey)return;let t=le[e.key];if(t){this.cursor=this.board.drawing?.neighbour(this.cursor,...t)??this.cursor;let r=this.position?.at(this.cursor),n=r?A(this.translator,r):"";this.announcer.textContent=`${h(this.cursor)} ${n}`}else if(e.key==="Enter"||e.key===" ")this.choose(this.cursor);else if(e.key==="Escape"&&this.picked)this.picked=void 0;else return;this.draw(),e.preventDefault(),e.stopPropagation()}choose(e){if(this.canPick(e)&&this.handler.tapPiece?.(e))return;let t=this.picked,r=t!==void 0&&h(t)===h(e);this.cursor=e,this.picked=this.canPick(e)&&!r?e:void 0,this.draw(),!this.canPick(e)&&(t?this.handler.move({from:t,to:e},!1):this.handler.tap?.(e))}pieceElement(e){return this.board.element.querySelector(`.piece[data-point="${h(e)}"]`)}draw(){let{drawing:e}=this.board;if(!e)return;let t=(this.picked&&this.targets.get(h(this.picked)))??[];g(this.marks,this.picked&&e.ring(this.picked,29,"picked"),...t.map(x).map(r=>this.position?.at(r)?e.ring(r,29,"target capture"):e.ring(r,9,"target")),e.ring(this.cursor,33,"focus-point"),this.press?.dragged)}};function L(i){let e=new k(i);return e.playToTheEnd(),e}var k=class{constructor(e){s(this,"problem",e);s(this,"played",[]);s(this,"turn");this.turn=e.turns[0]}get isOver(){return this.turn===void 0}get targets(){return Q(this.turn?.legal??"")}get bestMove(){let e=this.turn?.right[0];return e&&P(e[0][0])}play(e){let t=K(e);if(!this.targets.get(t.slice(0,2))?.includes(t.slice(2)))return"illegal";let r=this.turn?.right.find(([[l]])=>l===t);if(!r)return"wrong";let[n,o,a=-1]=r;return this.played.push(n,...o?[o]:[]),this.turn=this.problem.turns[a],"right"}playToTheEnd(){for(let e=this.bestMove;e;e=this.bestMove)this.play(e)}sceneAt(e){let{fen:t,check:r,lastMove:n}=this.problem,o=new M(t),a=this.played.slice(0,e);for(let[p]of a)o.play(P(p));let[l=n,,d]=a.pop()??[];return{position:o,lastMove:l?P(l):void 0,check:e===0?r:d===1}}};var ce=550,pe=900,O=class{constructor(e){s(this,"options",e);s(this,"element");s(this,"board");s(this,"input");s(this,"message",c("p",{class:"message",role:"status"}));s(this,"actions",c("div",{class:"actions"}));s(this,"review",c("div",{class:"review"}));s(this,"heading",c("h2"));s(this,"attempt");s(this,"shown",0);s(this,"hints",0);s(this,"timer");let{translator:t,shapes:r,problem:n}=e;this.attempt=new k(n),this.board=new B(t,r),this.input=new R(t,this.board,{move:(o,a)=>this.tryMove(o,a),tap:o=>this.explainTap(o)}),this.element=c("section",{class:"problem"},this.heading,c("div",{class:"stage"},this.board.element,this.input.announcer),c("div",{class:"side"},this.message,this.actions,this.review)),this.restart()}close(){clearTimeout(this.timer),this.timer=void 0}restart(){let{translator:e,problem:t}=this.options;this.close(),this.attempt=new k(t),this.hints=0,this.show(0),this.heading.textContent=this.options.task;let r=Math.ceil(L(t).played.length/2),n=t.isMate?"":e.trn("Find the best move.","Find the {count} best moves in a row.",r);this.say("",`${n} ${e.tr("Tap a piece, and then tap where it goes.")}`.trim()),g(this.review),this.offer(u({},()=>this.hint(),e.tr("Hint")),u({},()=>this.giveUp(),e.tr("Show the solution")),u({},()=>this.restart(),e.tr("Try again")))}offer(...e){let t=this.actions.matches(":focus-within");g(this.actions,...e),t&&e[e.length-1]?.focus({preventScroll:!0})}say(e,t){this.message.className=`message ${e}`,this.message.textContent=t}later(e,t=ce){this.close(),this.timer=window.setTimeout(()=>{this.timer=void 0,e()},t)}show(e,t=!1){let{attempt:r,hints:n}=this,o=r.sceneAt(e),a=e===r.played.length&&!r.isOver,l=a&&n>0?r.bestMove:void 0;this.shown=e,this.draw({...o,hint:l?.from,chosen:n>1?l:void 0},t),this.input.offer(o.position,a?r.targets:void 0);for(let[d,p]of this.review.querySelectorAll(".line button").entries())p.setAttribute("aria-current",String(d+1===e))}draw(e,t){let r=t?e.lastMove:void 0;this.board.show({...e,marks:[],branches:[]},this.options.appearance,r)}explainTap(e){let{translator:t}=this.options,{position:r}=this.attempt.sceneAt(this.shown);this.timer!==void 0||this.attempt.isOver||!r.at(e)||this.say("",r.side==="red"?t.tr("You have the red pieces. Tap one of them first."):t.tr("You have the black pieces. Tap one of them first."))}tryMove(e,t){let{translator:r}=this.options,n=this.shown,o=this.attempt.play(e);o==="illegal"?this.say("bad",this.attempt.sceneAt(n).check?r.tr("You are in check, and that move does not get you out of it."):r.tr("That piece cannot go there. The green dots show where it can go.")):o==="wrong"?this.takeBack(e,t):(this.hints=0,this.attempt.isOver&&this.options.note("solve"),this.show(n+1,!t),this.say("good",r.tr("Right!")),this.shown===this.attempt.played.length?this.finish(!0):this.later(()=>this.defend()))}takeBack(e,t){let{translator:r,problem:n}=this.options,{position:o}=this.attempt.sceneAt(this.shown);o.play(e),this.draw({position:o,lastMove:e,check:!1,chosen:void 0},!t),this.input.offer(o),this.options.note("slip"),this.say("bad",n.isMate?r.tr("That does not mate, or not soon enough. Try another move."):r.tr("That is not the move of the solution. Try another.")),this.later(()=>this.show(this.shown))}defend(){let{played:e,isOver:t}=this.attempt;this.show(e.length,!0);let r=e[e.length-1]?.[1]??"";this.say("good",this.options.translator.tr("Right! The reply is {move}. Go on.",{move:r})),t&&this.finish(!0)}hint(){let{translator:e}=this.options;this.attempt.isOver||(this.close(),this.hints=Math.min(this.hints+1,2),this.options.note("slip"),this.show(this.attempt.played.length),this.say("",this.hints===1?e.tr("Move the piece in the ring."):e.tr("Move it along the arrow.")))}giveUp(){this.attempt.isOver||(this.attempt.playToTheEnd(),this.options.note("give-up"),this.finish(!1),this.playFrom(this.shown))}playFrom(e){let t=()=>{this.show(this.shown+1,!0),this.shown<this.attempt.played.length&&this.later(t,pe)};this.show(e),this.later(t)}finish(e){let{translator:t,solution:r}=this.options,{played:n}=this.attempt,o=this.options.problem.isMate&&!n[n.length-1]?.[2],a=[e?t.tr("Solved. Well done!"):t.tr("Watch the solution, and then try it yourself."),o&&_(t),r.querySelector("i")&&t.tr("The notes are below.")];this.say(e?"good":"",a.filter(Boolean).join(" ")),this.heading.textContent=[this.options.task,r.querySelector("h3")?.textContent].filter(Boolean).join(" · ");let l=this.options.onward();l.classList.toggle("primary",e),this.offer(u({class:e?"":"primary"},()=>this.restart(),t.tr("Try again")),u({},()=>this.playFrom(0),t.tr("Watch again")),l);let d=p=>{this.close(),p>=0&&p<=n.length&&this.show(p,p===this.shown+1)};g(this.review,c("div",{class:"steps"},w("previous",t.tr("Previous move"),()=>d(this.shown-1)),c("div",{class:"line"},...n.map(([,p],m)=>u({"aria-current":String(m+1===this.shown)},()=>d(m+1),p))),w("next",t.tr("Next move"),()=>d(this.shown+1))),c("div",{class:"solution"},r))}};function H(i){return`xiangqi ${i} ${location.pathname}`}function Y(i,e="sessionStorage"){try{return JSON.parse(window[e].getItem(H(i))??"null")??void 0}catch{return}}function q(i,e,t="sessionStorage"){try{return window[t].removeItem(H(i)),e!==void 0&&window[t].setItem(H(i),JSON.stringify(e)),!0}catch{return!1}}function X(){return Y("quiz","localStorage")}var N=class{constructor(e){s(this,"problems",e);s(this,"state",X()??{marks:{},current:0});s(this,"keys");this.keys=e.map(t=>[t.fen,...L(t).played.map(([r])=>r)].join(" "))}get current(){return this.state.current in this.problems?this.state.current:0}set current(e){this.change(t=>t.current=e)}markOf(e){return this.state.marks[this.keys[e]??""]??"new"}count(...e){return this.problems.filter((t,r)=>e.includes(this.markOf(r))).length}note(e,t){let r=this.markOf(e);if(r==="solved"||r==="helped")return;let n={slip:r==="new"?"tried":r,"give-up":"shown",solve:r==="new"?"solved":"helped"};this.change(o=>o.marks[this.keys[e]??""]=n[t])}clear(){this.state={marks:{},current:0},q("quiz",void 0,"localStorage")}change(e){Object.assign(this.state.marks,X()?.marks),e(this.state),q("quiz",this.state,"localStorage")}};var Z=`/* The quiz. The page's own style, lib/src/render/page/page.css, gives the other colours. */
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
  flex: 1;
}
.problem h2 {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
`;var I={new:"",tried:"",shown:"✗",helped:"✓",solved:"★"},j=class{constructor(e,t){s(this,"settings",e);s(this,"problems",t);s(this,"element");s(this,"translator");s(this,"score");s(this,"place",c("div"));s(this,"total",c("span",{class:"total"}));s(this,"listButton",u({class:"problems"},()=>this.listLayer.open()));s(this,"list",c("dialog"));s(this,"listLayer");s(this,"view");let r=new S(document.documentElement.lang,e.words);this.translator=r,this.score=new N(t);let{signal:n}=new AbortController;this.listLayer=U("problems",this.list,()=>this.fillList(),n);let o=a=>()=>this.open((this.score.current+a+t.length)%t.length);this.element=c("main",{id:"quiz"},c("header",{},c("h1",{},document.title),this.total),t.length>1&&c("nav",{},w("previous",r.tr("Previous problem"),o(-1)),this.listButton,w("next",r.tr("Next problem"),o(1))),this.place,this.list),this.open(this.score.current)}open(e){let{translator:t,settings:r,score:n}=this,o=this.problems[e],a=document.querySelectorAll("#plain article")[e];o&&(n.current=e,this.view?.close(),this.view=new O({translator:t,shapes:r.board,appearance:{...r,flip:o.flip,notation:o.notation},problem:o,task:a?.querySelector("figcaption")?.textContent??"",solution:a?.querySelector("details > div")?.cloneNode(!0),note:l=>{n.note(e,l),this.showScore()},onward:()=>this.onwardButton(e)}),g(this.place,this.view.element),this.showScore(),scrollTo(0,0))}onwardButton(e){let{translator:t,problems:r,score:n}=this,o=r.map((a,l)=>(e+1+l)%r.length).find(a=>a!==e&&["new","tried"].includes(n.markOf(a)));return o===void 0?u({},()=>this.listLayer.open(),t.tr("See my score")):u({},()=>this.open(o),t.tr("Next problem"))}scoreText(){return this.translator.tr("Solved {number} of {count}",{number:this.score.count("solved","helped"),count:this.problems.length})}showScore(){let{translator:e,score:t,problems:r}=this;g(this.total,this.scoreText(),c("b",{},` ★ ${t.count("solved")}`)),g(this.listButton,C("list"),e.tr("Problem {number} of {count}",{number:t.current+1,count:r.length}),c("b",{class:t.markOf(t.current)},I[t.markOf(t.current)]))}fillList(){let{translator:e,score:t}=this,r=l=>{this.listLayer.close(),this.open(l)},o=c("div",{class:"actions"},u({},()=>g(o,u({},()=>this.fillList(),e.tr("Keep my score")),u({class:"danger"},()=>{t.clear(),r(0)},e.tr("Yes, clear it"))),e.tr("Clear my score")),u({class:"primary"},()=>this.listLayer.close(),e.tr("Close"))),a=[["solved",e.tr("At the first try")],["helped",e.tr("After a slip or a hint")],["shown",e.tr("Solution shown")]];g(this.list,c("h2",{},this.scoreText()),...a.map(([l,d])=>c("p",{},c("b",{class:l},I[l]),` ${d}: ${t.count(l)}`)),c("div",{class:"numbers"},...this.problems.map((l,d)=>u({class:t.markOf(d),"aria-current":String(d===t.current)},()=>r(d),`${d+1}${I[t.markOf(d)]}`))),o)}};W(()=>{let[i]=$("settings"),e=$("problem");return!i||e.length===0?!1:(document.head.append(c("style",{},D,Z)),document.body.append(new j(i,e).element),!0)});})();
