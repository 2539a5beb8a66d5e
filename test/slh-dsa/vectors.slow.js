'use strict';

const { testGenerationVectors } = require('./support');

testGenerationVectors(true);
