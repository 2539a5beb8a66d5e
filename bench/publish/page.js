/* global document, echarts, window */
'use strict';
// Runs in the browser, inside the report.

const byId = (id) => document.getElementById(id);
const charts = JSON.parse(byId('charts').textContent);

function draw(id, list) {
  for (const box of byId(id).children) echarts.dispose(box);
  byId(id).replaceChildren();
  for (const { height, option } of list) {
    const box = byId(id).appendChild(document.createElement('div'));
    box.style.height = `${height}px`;
    echarts.init(box, undefined, { renderer: 'svg' }).setOption(option);
  }
}

function drawAll() {
  draw('case', charts.cases[byId('choice').selectedIndex]);
  draw('scaling', charts.scaling);
  draw('leads', charts.leads);
}

byId('choice').addEventListener('change', drawAll);
window.addEventListener('resize', drawAll);
drawAll();
