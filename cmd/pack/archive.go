package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"time"
)

const tarEnding, zipEnding = ".tar.gz", ".zip"

// entry is a file of an archive.
type entry struct {
	path       string
	data       []byte
	executable bool
}

func (e entry) mode() fs.FileMode {
	if e.executable {
		return 0o755
	}
	return 0o644
}

// archive returns a file of the kind that an ending names, with the entries in one folder.
func archive(ending, folder string, date time.Time, entries []entry) ([]byte, error) {
	var data bytes.Buffer
	if ending == zipEnding {
		err := writeZip(&data, folder, date, entries)
		return data.Bytes(), err
	}
	err := writeTar(&data, folder, date, entries)
	return gzipped(data.Bytes()), err
}

func writeZip(out io.Writer, folder string, date time.Time, entries []entry) error {
	writer := zip.NewWriter(out)
	for _, e := range entries {
		header := &zip.FileHeader{Name: folder + "/" + e.path, Method: zip.Deflate, Modified: date}
		header.SetMode(e.mode())
		file, err := writer.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(e.data); err != nil {
			return err
		}
	}
	return writer.Close()
}

func writeTar(out io.Writer, folder string, date time.Time, entries []entry) error {
	writer := tar.NewWriter(out)
	for _, e := range entries {
		header := &tar.Header{Name: folder + "/" + e.path, Mode: int64(e.mode()), Size: int64(len(e.data)), ModTime: date}
		if err := writer.WriteHeader(header); err != nil {
			return err
		}
		if _, err := writer.Write(e.data); err != nil {
			return err
		}
	}
	return writer.Close()
}
