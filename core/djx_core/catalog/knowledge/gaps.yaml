# Common requests that sound like an operator's job, but that none does.
# One applies when a query has all the concepts of `has` and none of `lacks`. Names are from concepts.yaml.

- has: [translate]
  lacks: [drop, remove, traditional, gibberish, sentence, similar, sentiment, intent, topic]
  note: No operator translates. llm_extract_mapper can ask a model for a translation as a new field.
- has: [image, resize]
  lacks: [video, drop, remove, duplicate]
  note: No operator resizes images. image_shape_filter drops those of the wrong size.
- has: [image, crop]
  lacks: [video, drop, duplicate, face, background, object, cutout]
  note: No operator crops, rotates or recolours images. python_file_mapper can run your own function on each row.
- has: [image, blur, drop]
  lacks: [video, face, resolution, small]
  note: No operator measures how sharp an image is. image_aesthetics_filter comes closest.
- has: [image, overlay_text]
  lacks: [video, describe, watermark, generate, match]
  note: No operator is made for reading the text in images. mllm_mapper can ask a model to.
- has: [holdout]
  lacks: []
  note: No operator divides a dataset into training and test parts. random_selector draws one sample.
- has: [contamination]
  lacks: []
  note: No operator removes overlap with a benchmark. text_embd_similarity_filter with a max_score comes closest.
