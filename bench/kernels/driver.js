
// Follows each kernel, with a number in place of the limit.
var sum = 0;
for (var done = 0; done < ROUNDS; done++) sum += round(done);
console.log(sum);
