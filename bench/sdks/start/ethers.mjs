import 'ethers';
