// The declarations of tricrypt/register.

export * from '../register';
