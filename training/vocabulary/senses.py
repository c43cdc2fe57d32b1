"""Writes the encoder's vector for each sense that has a rival to `models/words.senses.joblib`.

Run it after editing the dictionary or retraining the encoder. It reads no corpus.
"""

import numpy as np

from plainly.engine.syntax.parser import parse
from plainly.engine.vocabulary.dictionary import all_entries
from plainly.engine.vocabulary.meaning import VECTOR_STEPS, sense_text, text_key
from training.export import save


def rival_texts() -> list[str]:
    return [
        sense_text(head, sense)
        for head, senses in all_entries().items()
        for sense in senses
        if sum(other.pos == sense.pos for other in senses) > 1
    ]


def main() -> None:
    texts = rival_texts()
    vectors = np.stack([parse(text).meaning for text in texts]) * VECTOR_STEPS
    keys = np.array([text_key(text) for text in texts], np.uint32)
    save("words.senses", {"keys": keys, "vectors": vectors.round().astype(np.int8)})
    print(f"Stored vectors for {len(texts):,} senses")


if __name__ == "__main__":
    main()
