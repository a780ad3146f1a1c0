# What Data-Juicer's filters measure, by its function in the step language. `say` names it in English and Chinese.
# `min` and `max` are the filter's parameters, and `good` is the side that its default bound keeps. `sql` is the
# amount in media_filter, and `closed` marks a filter whose bounds always include the number.

width: {say: [the width, 宽度], image: image_shape_filter, video: video_resolution_filter, min: min_width, max: max_width, sql: image_width}
height: {say: [the height, 高度], image: image_shape_filter, video: video_resolution_filter, min: min_height, max: max_height, sql: image_height}
aspect: {say: [the aspect ratio, 宽高比], image: image_aspect_ratio_filter, video: video_aspect_ratio_filter, min: min_ratio, max: max_ratio, sql: (image_width / image_height)}
file_size: {say: [the file size, 文件大小], image: image_size_filter, audio: audio_size_filter, min: min_size, max: max_size, sql: file_bytes}
duration: {say: [the duration, 时长], video: video_duration_filter, audio: audio_duration_filter, min: min_duration, max: max_duration, sql: audio_seconds}
faces: {say: [the number of faces, 人脸数], image: image_face_count_filter, min: min_face_count, max: max_face_count}
face_share: {say: [the share of faces, 人脸面积占比], image: image_face_ratio_filter, min: min_ratio, max: max_ratio, good: low}
nsfw: {say: [the NSFW score, NSFW 分数], image: image_nsfw_filter, video: video_nsfw_filter, min: min_score, max: max_score, good: low}
watermark: {say: [the chance of a watermark, 水印概率], image: image_watermark_filter, video: video_watermark_filter, max: prob_threshold, good: low, closed: true}
aesthetics: {say: [the aesthetic score, 美学分], image: image_aesthetics_filter, video: video_aesthetics_filter, min: min_score, max: max_score, good: high}
caption_similarity: {say: [the likeness to the caption, 图文相似度], image: image_text_similarity_filter, video: video_frames_text_similarity_filter, min: min_score, max: max_score, good: high}
caption_match: {say: [the match with the caption, 图文匹配度], image: image_text_matching_filter, min: min_score, max: max_score, good: high}
motion: {say: [the motion score, 运动分数], video: video_motion_score_filter, min: min_score, max: max_score, good: high}
text_area: {say: [the area of text, 文字面积占比], video: video_ocr_area_ratio_filter, min: min_area_ratio, max: max_area_ratio}
snr: {say: [the signal-to-noise ratio, 信噪比], audio: audio_nmf_snr_filter, min: min_snr, max: max_snr, good: high}
collage: {say: [the likeness to a collage, 拼图程度], image: image_subplot_filter, good: low}
special: {say: [the share of special characters, 特殊字符占比], text: special_characters_filter, min: min_ratio, max: max_ratio, good: low}
alphanumeric: {say: [the share of letters and digits, 字母数字占比], text: alphanumeric_filter, min: min_ratio, max: max_ratio, good: high}
repetition: {say: [character repetition, 字符重复率], text: character_repetition_filter, min: min_ratio, max: max_ratio, good: low}
word_repetition: {say: [word repetition, 词重复率], text: word_repetition_filter, min: min_ratio, max: max_ratio, good: low}
stopwords: {say: [the share of stop words, 停用词占比], text: stopwords_filter, min: min_ratio, max: max_ratio, good: high}
flagged_words: {say: [the share of flagged words, 敏感词占比], text: flagged_words_filter, min: min_ratio, max: max_ratio, good: low}
perplexity: {say: [the perplexity, 困惑度], text: perplexity_filter, min: min_ppl, max: max_ppl, good: low}
average_line: {say: [the average line length, 平均行长], text: average_line_length_filter, min: min_len, max: max_len}
longest_line: {say: [the longest line, 最长行的长度], text: maximum_line_length_filter, min: min_len, max: max_len}
