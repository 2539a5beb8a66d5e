'use strict';

require('@ton/crypto');
