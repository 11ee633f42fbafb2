"""Convert a SmolLM2 or SmolLM3 checkpoint to GGUF: convert_smollm.py FOLDER OUT.gguf

Packaged servers come without a converter, and llama.cpp's own needs PyTorch.
This one knows only what these models use: Llama's layers in bfloat16, and their tokenizers.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Weights = NDArray[np.float32]
Quantisation = gguf.GGMLQuantizationType


@dataclass(frozen=True)
class Family:
    architecture: gguf.MODEL_ARCH
    pre_tokenizer: str
    quantisation: Quantisation


# By the checkpoint's model_type. A CPU generates as fast as it reads the weights, so the large
# model gets four bits. The small ones are fast enough with eight, and suffer more from four.
FAMILIES = {
    "llama": Family(gguf.MODEL_ARCH.LLAMA, "smollm", Quantisation.Q8_0),
    "smollm3": Family(gguf.MODEL_ARCH.SMOLLM3, "smaug-bpe", Quantisation.Q4_0),
}


def read_json(path: Path) -> Json:
    document: Json = json.loads(path.read_bytes())
    return document


def add_dimensions(writer: gguf.GGUFWriter, config: Json) -> None:
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, folder: Path, family: Family) -> None:
    tokenizer = read_json(folder / "tokenizer.json")
    ids = tokenizer["model"]["vocab"]
    types = dict.fromkeys(ids, gguf.TokenType.NORMAL)
    for added in tokenizer["added_tokens"]:
        ids[added["content"]] = added["id"]
        # A server hides control tokens from the answer, and <think> must be seen.
        types[added["content"]] = (
            gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        )
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(family.pre_tokenizer)
    writer.add_token_list(tokens)
    writer.add_token_types([types[token] for token in tokens])
    # The chat template opens the first turn itself.
    writer.add_add_bos_token(False)
    # This adds the merges, the special tokens' ids and the chat template.
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def read_weights(path: Path) -> Iterator[tuple[str, Weights]]:
    """Yield a safetensors file's tensors one at a time, since all would not fit in memory.

    The safetensors package cannot, because NumPy has no bfloat16. That is half a float32.
    """
    data = np.memmap(path, mode="r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header: Json = json.loads(data[8:body].tobytes())
    header.pop("__metadata__", None)
    for name, tensor in sorted(header.items()):
        if tensor["dtype"] != "BF16":
            raise ValueError(f"{name} is {tensor['dtype']}, and only BF16 is supported")
        start, end = tensor["data_offsets"]
        halves = np.frombuffer(data[body + start : body + end], dtype="<u2")
        widened = np.left_shift(halves, 16, dtype=np.uint32).view(np.float32)
        yield name, widened.reshape(tensor["shape"])


def interleave_rotary_pairs(weights: Weights, heads: int) -> Weights:
    """Transformers pairs a head's row i with row i + half; llama.cpp pairs neighbours."""
    by_half = weights.reshape(heads, 2, -1, weights.shape[1])
    return by_half.transpose(0, 2, 1, 3).reshape(weights.shape)


def quantisation_of(name: str, weights: Weights, family: Family) -> Quantisation:
    if weights.ndim == 1:  # the norms, which llama.cpp wants in float32
        return Quantisation.F32
    if name == "token_embd.weight":  # also the output matrix, where rounding costs most
        return Quantisation.Q8_0
    return family.quantisation


def add_tensors(writer: gguf.GGUFWriter, path: Path, config: Json, family: Family) -> None:
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    for source, weights in read_weights(path):
        name = names.get_name(source, try_suffixes=[".weight"])
        if name is None:
            raise ValueError(f"{source} is not a weight of a plain Llama model")
        if name.endswith("attn_q.weight"):
            weights = interleave_rotary_pairs(weights, config["num_attention_heads"])
        if name.endswith("attn_k.weight"):
            weights = interleave_rotary_pairs(weights, config["num_key_value_heads"])
        kind = quantisation_of(name, weights, family)
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)


def convert(folder: Path, out: Path) -> None:
    config = read_json(folder / "config.json")
    family = FAMILIES.get(config["model_type"])
    if family is None or config.get("rope_scaling"):
        raise ValueError("only SmolLM2 and SmolLM3 without rope scaling are supported")
    checkpoints = sorted(folder.glob("*.safetensors"))
    if not checkpoints:
        raise ValueError("it holds no .safetensors file")
    writer = gguf.GGUFWriter(out, gguf.MODEL_ARCH_NAMES[family.architecture])
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{family.quantisation.name}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    add_dimensions(writer, config)
    add_tokenizer(writer, folder, family)
    for path in checkpoints:
        add_tensors(writer, path, config, family)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        convert(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError) as error:
        sys.exit(f"cannot convert {sys.argv[1]}: {error}")
