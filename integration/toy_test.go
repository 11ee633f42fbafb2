//go:build integration

package integration

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"slices"
	"strconv"
)

// The toy is a Llama of one layer that needs no download. It ignores the prompt, draws evenly from
// toyWords and never stops, so a request must limit its tokens. It shows that streams, prefill,
// grammars and cancellation work on a real server, and nothing about the worth of a policy.
const (
	toyModel   = "toy"
	toyWidth   = 64
	toyContext = 1 << 17
)

// toyWords are one token each, with the space before them.
var toyWords = []string{"the", "cat", "sat", "да", "нет", "猫"}

// spaceMark is how SentencePiece writes a space.
const spaceMark = "▁"

// toyVocabulary returns the tokens and their types, as llama.cpp numbers those. The words come last.
func toyVocabulary(words []string) (tokens []string, types []int32) {
	const normal, unknown, control, singleByte = 1, 2, 3, 6
	add := func(token string, kind int32) {
		tokens = append(tokens, token)
		types = append(types, kind)
	}
	add("<unk>", unknown)
	add("<s>", control)
	add("</s>", control)
	for b := range 256 {
		add(fmt.Sprintf("<0x%02X>", b), singleByte)
	}
	add(spaceMark, normal)
	for _, word := range words {
		add(spaceMark+word, normal)
	}
	return tokens, types
}

// toyToken returns the id of one of toyWords, as a key of logit_bias.
func toyToken(word string) string {
	tokens, _ := toyVocabulary(toyWords)
	return strconv.Itoa(slices.Index(tokens, spaceMark+word))
}

// writeToyModel writes a toy with the given words as a GGUF file.
//
// Every token's embedding is all ones, and the layer's weights are zero, so it adds nothing. A token's logit is
// then the sum of its row in the output matrix: 0 for a word, and -toyWidth for any other token.
func writeToyModel(path string, words []string) error {
	tokens, types := toyVocabulary(words)
	var model gguf
	model.set("general.architecture", "llama")
	model.set("general.name", toyModel)
	model.set("llama.context_length", uint32(toyContext))
	model.set("llama.embedding_length", uint32(toyWidth))
	model.set("llama.feed_forward_length", uint32(toyWidth))
	model.set("llama.block_count", uint32(1))
	model.set("llama.attention.head_count", uint32(1))
	model.set("llama.attention.head_count_kv", uint32(1))
	model.set("llama.attention.layer_norm_rms_epsilon", float32(1e-5))
	model.set("tokenizer.ggml.model", "llama")
	model.set("tokenizer.ggml.tokens", tokens)
	model.set("tokenizer.ggml.token_type", types)
	model.set("tokenizer.ggml.scores", make([]float32, len(tokens)))

	rows := func(count int, weight float32) []float32 { return slices.Repeat([]float32{weight}, count*toyWidth) }
	model.addTensor("token_embd", rows(len(tokens), 1))
	for _, norm := range []string{"blk.0.attn_norm", "blk.0.ffn_norm", "output_norm"} {
		model.addTensor(norm, rows(1, 1))
	}
	for _, matrix := range []string{"attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"} {
		model.addTensor("blk.0."+matrix, rows(toyWidth, 0))
	}
	model.addTensor("output", slices.Concat(rows(len(tokens)-len(words), -1), rows(len(words), 0)))
	return os.WriteFile(path, model.bytes(), 0o600)
}

// A gguf builds a file in version 3 of the format: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
type gguf struct {
	keys, tensors               uint64
	metadata, tensorIndex, data bytes.Buffer
}

// The format's codes for the types of metadata.
const (
	ggufUint32  uint32 = 4
	ggufInt32   uint32 = 5
	ggufFloat32 uint32 = 6
	ggufString  uint32 = 8
	ggufArray   uint32 = 9
)

func (g *gguf) set(key string, value any) {
	g.keys++
	switch value := value.(type) {
	case string:
		encode(&g.metadata, key, ggufString, value)
	case uint32:
		encode(&g.metadata, key, ggufUint32, value)
	case float32:
		encode(&g.metadata, key, ggufFloat32, value)
	case []int32:
		encode(&g.metadata, key, ggufArray, ggufInt32, uint64(len(value)), value)
	case []float32:
		encode(&g.metadata, key, ggufArray, ggufFloat32, uint64(len(value)), value)
	case []string:
		encode(&g.metadata, key, ggufArray, ggufString, uint64(len(value)))
		for _, text := range value {
			encode(&g.metadata, text)
		}
	default:
		panic(fmt.Sprintf("%s: GGUF has no %T", key, value))
	}
}

// addTensor adds rows of toyWidth weights. Their size is a multiple of the format's alignment, so none needs padding.
func (g *gguf) addTensor(name string, weights []float32) {
	const float32Tensor uint32 = 0
	shape := []uint64{toyWidth}
	if len(weights) > toyWidth {
		shape = append(shape, uint64(len(weights)/toyWidth))
	}
	g.tensors++
	encode(&g.tensorIndex, name+".weight", uint32(len(shape)), shape, float32Tensor, uint64(g.data.Len()))
	encode(&g.data, weights)
}

func (g *gguf) bytes() []byte {
	const version, alignment = uint32(3), 32
	var file bytes.Buffer
	encode(&file, []byte("GGUF"), version, g.tensors, g.keys, g.metadata.Bytes(), g.tensorIndex.Bytes())
	for file.Len()%alignment != 0 {
		file.WriteByte(0)
	}
	file.Write(g.data.Bytes())
	return file.Bytes()
}

// encode writes numbers in little-endian order, and a string after its length.
func encode(to *bytes.Buffer, values ...any) {
	for _, value := range values {
		if text, ok := value.(string); ok {
			encode(to, uint64(len(text)), []byte(text))
			continue
		}
		to.Write(must(binary.Append(nil, binary.LittleEndian, value)))
	}
}
