;; The dot products of rows of 32-bit floats, four numbers at a time. products.js calls it.
;; After a change: npx --package wabt wat2wasm products.wat
(module
  (memory (export "memory") 1)

  ;; The sums of neighbouring lanes: two from each vector.
  (func $pairs (param $one v128) (param $other v128) (result v128)
    (f32x4.add
      (i8x16.shuffle 0 1 2 3 8 9 10 11 16 17 18 19 24 25 26 27 (local.get $one) (local.get $other))
      (i8x16.shuffle 4 5 6 7 12 13 14 15 20 21 22 23 28 29 30 31 (local.get $one) (local.get $other))))

  ;; The products of one row with four others that follow each other. Each is $size bytes long.
  (func $four (param $row i32) (param $first i32) (param $size i32) (result v128)
    (local $second i32) (local $third i32) (local $fourth i32) (local $at i32)
    (local $left v128) (local $own v128) (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $second (i32.add (local.get $first) (local.get $size)))
    (local.set $third (i32.add (local.get $second) (local.get $size)))
    (local.set $fourth (i32.add (local.get $third) (local.get $size)))
    ;; The bytes from each lane to the row's end. A lane past the end counts as 0.
    (local.set $left (i32x4.sub (i32x4.splat (local.get $size)) (v128.const i32x4 0 4 8 12)))
    (loop $along
      (local.set $own (v128.and
        (v128.load (i32.add (local.get $row) (local.get $at)))
        (i32x4.gt_s (local.get $left) (i32x4.splat (local.get $at)))))
      (local.set $a (f32x4.add (local.get $a)
        (f32x4.mul (local.get $own) (v128.load (i32.add (local.get $first) (local.get $at))))))
      (local.set $b (f32x4.add (local.get $b)
        (f32x4.mul (local.get $own) (v128.load (i32.add (local.get $second) (local.get $at))))))
      (local.set $c (f32x4.add (local.get $c)
        (f32x4.mul (local.get $own) (v128.load (i32.add (local.get $third) (local.get $at))))))
      (local.set $d (f32x4.add (local.get $d)
        (f32x4.mul (local.get $own) (v128.load (i32.add (local.get $fourth) (local.get $at))))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $along (i32.lt_u (local.get $at) (local.get $size))))
    (call $pairs
      (call $pairs (local.get $a) (local.get $b))
      (call $pairs (local.get $c) (local.get $d))))

  ;; The rows lie from address 0 to $others, and the others from there to $end. Neither may be empty.
  ;; It reads up to four rows past $end, and writes up to three numbers past the results.
  (func (export "multiply") (param $others i32) (param $end i32) (param $size i32) (param $results i32)
    (local $row i32) (local $other i32) (local $result i32) (local $width i32)
    (local.set $width
      (i32.mul (i32.const 4) (i32.div_u (i32.sub (local.get $end) (local.get $others)) (local.get $size))))
    (loop $each_row
      (local.set $other (local.get $others))
      (local.set $result (local.get $results))
      (loop $each_four
        (v128.store (local.get $result) (call $four (local.get $row) (local.get $other) (local.get $size)))
        (local.set $result (i32.add (local.get $result) (i32.const 16)))
        (local.set $other (i32.add (local.get $other) (i32.mul (local.get $size) (i32.const 4))))
        (br_if $each_four (i32.lt_u (local.get $other) (local.get $end))))
      (local.set $results (i32.add (local.get $results) (local.get $width)))
      (local.set $row (i32.add (local.get $row) (local.get $size)))
      (br_if $each_row (i32.lt_u (local.get $row) (local.get $others))))))
