'use strict';

console.log(`backend ${require('tricrypt').info().backend}`);
